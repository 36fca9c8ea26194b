package io.waymark.system.tools;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Starts a real nginx in one of its roles. */
public final class Nginx {
    /** A page that the proxies serve themselves, for a browser to arrive at. */
    public static final String LANDING = "/landing/page";

    private Nginx() {}

    /** With nothing of its own in the http block. Started by root, its workers run as nobody, as they would in earnest. */
    public static Tool serving(Path archive, int port, Path folder) {
        return start(port, folder, "", "include " + archive.resolve("waymark.conf") + ";");
    }

    /** In a CDN's place. It sends no {@code Age}, which is the worst case for the deadline. */
    public static Tool caching(Part origin) {
        return proxy(List.of(origin), "proxy_cache links; add_header X-Cache $upstream_cache_status;");
    }

    public static Tool balancing(List<? extends Part> replicas) {
        return proxy(replicas, "");
    }

    private static Tool proxy(List<? extends Part> replicas, String caching) {
        int port = Ports.free();
        String servers = replicas.stream()
                .map(replica -> "server " + replica.address() + " max_fails=0;")
                .collect(Collectors.joining());
        return start(port, Tool.keptFolder("nginx"), "master_process off;", """
                proxy_cache_path cache keys_zone=links:1m;
                upstream waymark { %s keepalive 8; }
                server {
                  listen %s:%d;
                  location = %s { default_type text/html; return 200 "Arrived"; }
                  location / { proxy_pass http://waymark; proxy_http_version 1.1; proxy_set_header Connection ""; proxy_set_header Host $host; %s }
                }
                """.formatted(
                        servers, Part.HOST, port, LANDING, caching));
    }

    private static Tool start(int port, Path folder, String main, String http) {
        Path config = folder.resolve("nginx.conf");
        Folder.writePrivate(config, """
                daemon off; pid nginx.pid; error_log stderr warn; %s events {}
                http {
                  access_log off;
                  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
                  %s
                }
                """.formatted(main, http));
        return new Tool("nginx", port, folder)
                .withArguments("-e", "stderr", "-p", folder, "-c", config)
                .started();
    }
}
