package io.waymark.system.deploy;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Downloads;
import io.waymark.stack.server.RedisServer;
import io.waymark.testkit.Waymark;
import java.net.URI;
import java.util.Set;
import redis.clients.jedis.Jedis;

/** A Redis of its own, which the services reach over TLS. Only the test knows its plain port. */
final class OperatorsRedis implements AutoCloseable {
    private final String password = Secrets.randomHex(16);
    private final int tlsPort = Ports.free();
    private final RedisServer server;

    OperatorsRedis(Folder folder, ServerCertificate tls) {
        String config = """
                tls-port %d
                tls-cert-file "%s"
                tls-key-file "%s"
                tls-auth-clients no""".formatted(tlsPort, tls.certificate(), tls.key());
        server = new RedisServer(
                "redis", Ports.free(), folder, Lifetime.ATTACHED, password, Downloads.of(Waymark.checkout()), config);
        server.start();
    }

    String url() {
        return "rediss://:" + password + "@" + Part.HOST + ":" + tlsPort;
    }

    Set<String> keys(String pattern) {
        try (Jedis redis = new Jedis(URI.create(RedisServer.url(server, password)))) {
            return redis.keys(pattern);
        }
    }

    @Override
    public void close() {
        server.kill();
    }
}
