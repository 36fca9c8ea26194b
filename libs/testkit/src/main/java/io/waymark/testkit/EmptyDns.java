package io.waymark.testkit;

import io.waymark.stack.process.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.net.SocketException;

/** A resolver that knows no name, so that no test's query leaves the machine unless the test names another. */
final class EmptyDns {
    static final String ADDRESS = listen();

    private static final int RESPONSE = 0x80;
    private static final int NO_SUCH_NAME = 3;

    private EmptyDns() {}

    private static String listen() {
        try {
            DatagramSocket socket = new DatagramSocket(new InetSocketAddress(Part.HOST, 0));
            Thread thread = new Thread(() -> answer(socket), "empty-dns");
            thread.setDaemon(true);
            thread.start();
            return Part.HOST + ":" + socket.getLocalPort();
        } catch (SocketException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void answer(DatagramSocket socket) {
        byte[] message = new byte[4096];
        try (socket) {
            while (true) {
                DatagramPacket packet = new DatagramPacket(message, message.length);
                socket.receive(packet);
                message[2] = (byte) (message[2] | RESPONSE);
                message[3] = NO_SUCH_NAME;
                socket.send(packet);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
