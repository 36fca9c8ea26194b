package io.waymark.system.redirect;

import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A real nginx before the redirect service. It also serves {@link #LANDING}, for a browser to arrive at. */
final class Nginx extends ChildProcess implements AutoCloseable {
    static final String LANDING = "/landing/page";

    private final String servers;
    private final String caching;

    private Nginx(Waymark waymark, int port, List<ServiceProcess> replicas, String caching) {
        super("nginx-" + port, port, waymark.installation().folder(), Lifetime.ATTACHED);
        this.servers = replicas.stream()
                .map(replica -> "server " + replica.address() + " max_fails=0;")
                .collect(Collectors.joining());
        this.caching = caching;
        start();
    }

    /** In a CDN's place. It sends no {@code Age}, which is the worst case for the deadline. */
    static Nginx caching(Waymark waymark, ServiceProcess origin) {
        return new Nginx(
                waymark,
                Ports.free(),
                List.of(origin),
                "proxy_cache links; add_header X-Cache $upstream_cache_status;");
    }

    static Nginx balancing(Waymark waymark, List<ServiceProcess> replicas) {
        return new Nginx(waymark, Ports.free(), replicas, "");
    }

    @Override
    protected ProcessBuilder command() {
        String config = """
                daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
                http {
                  access_log off;
                  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
                  proxy_cache_path cache keys_zone=links:1m;
                  upstream waymark { %s keepalive 8; }
                  server {
                    listen %s;
                    location = %s { default_type text/html; return 200 "Arrived"; }
                    location / { proxy_pass http://waymark; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_set_header Host $host; %s }
                  }
                }
                """.formatted(servers, address(), LANDING, caching);
        try {
            Path file = Files.writeString(
                    Files.createDirectories(dataFolder()).resolve("nginx.conf"),
                    (System.getProperty("user.name").equals("root") ? "user root;" : "") + config);
            return new ProcessBuilder(
                    Programs.require("nginx"), "-p", dataFolder().toString(), "-e", "stderr", "-c", file.toString());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port());
    }

    @Override
    public void close() {
        kill();
    }
}
