package io.waymark.stack.process;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** The ports of a folder's parts, each chosen once. */
public final class Ports {
    // Below the range that systems use for outgoing connections, so that a stopped part finds its port still free.
    private static final int FIRST = 12_000;
    private static final int LAST = 32_000;

    /** Two test processes that run side by side take the odd and the even ports, since a port is bound long after it is chosen. */
    private static final int FORK = Integer.getInteger("waymark.fork", 0);

    private static final Set<Integer> GIVEN_OUT = ConcurrentHashMap.newKeySet();

    private final Remembered values;

    public Ports(Folder folder) {
        values = new Remembered(folder.root().resolve("ports.properties"));
        values.read().values().forEach(port -> GIVEN_OUT.add(Integer.valueOf(port)));
    }

    public int of(String name) {
        return Integer.parseInt(values.get(name, () -> Integer.toString(free())));
    }

    public void set(String name, int port) {
        Map<String, String> ports = values.read();
        ports.values().remove(Integer.toString(port));
        ports.put(name, Integer.toString(port));
        GIVEN_OUT.add(port);
        values.write(ports);
    }

    /** Gives up the ports that other programs have taken. None of the folder's parts may be running. */
    public void forgetTaken() {
        Map<String, String> ports = values.read();
        ports.values().removeIf(port -> !isFree(Integer.parseInt(port)));
        values.write(ports);
    }

    /** A port that nothing listens on, and that this program has not been given before. */
    public static int free() {
        return ThreadLocalRandom.current()
                .ints(1_000, FIRST, LAST)
                .filter(port -> (FORK == 0 || port % 2 == FORK % 2) && isFree(port) && GIVEN_OUT.add(port))
                .findFirst()
                .orElseThrow(() -> new StackException("No port is free on " + Part.HOST + "."));
    }

    /** The first of two free ports in a row. */
    public static int freePair() {
        return IntStream.generate(Ports::free)
                .filter(first -> isFree(first + 1))
                .findFirst()
                .orElseThrow();
    }

    public static boolean isListening(int port) {
        try (Socket socket = new Socket(Part.HOST, port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    public static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(Part.HOST, port));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
