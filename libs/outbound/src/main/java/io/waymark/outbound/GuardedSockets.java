package io.waymark.outbound;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.util.function.Predicate;
import javax.net.SocketFactory;

/** Sockets for an address that a user chose. Each checks the very address that it connects to, so no second lookup can change it. */
public final class GuardedSockets extends SocketFactory {
    /** The address is not one that may be called. */
    public static final class RefusedAddressException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private final Predicate<InetAddress> allowed;

    public GuardedSockets(Predicate<InetAddress> allowed) {
        this.allowed = allowed;
    }

    @Override
    public Socket createSocket() {
        return new Socket(java.net.Proxy.NO_PROXY) {
            @Override
            public void connect(SocketAddress to, int timeout) throws IOException {
                if (!(to instanceof InetSocketAddress inet)
                        || inet.isUnresolved()
                        || !allowed.test(inet.getAddress())) {
                    throw new RefusedAddressException();
                }
                super.connect(to, timeout);
            }
        };
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket(InetAddress.getByName(host), port);
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        Socket socket = createSocket();
        socket.connect(new InetSocketAddress(host, port));
        return socket;
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) {
        throw new UnsupportedOperationException("No local address can be chosen.");
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
        throw new UnsupportedOperationException("No local address can be chosen.");
    }
}
