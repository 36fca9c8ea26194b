package io.waymark.tools.bench;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.function.IntFunction;

/** nginx with two workers, as a baseline or to serve an archive. */
final class Nginx extends ChildProcess implements AutoCloseable {
    private final IntFunction<String> httpBlock;

    /** {@code httpBlock} gives the directives of the {@code http} block, for the port. */
    Nginx(Folder folder, int port, IntFunction<String> httpBlock) {
        super("nginx", port, folder, Lifetime.ATTACHED);
        this.httpBlock = httpBlock;
    }

    static String bareRedirect(int port) {
        return "server { listen " + HOST + ":" + port
                + "; return 302 https://example.org/a/page/of/ordinary/length?with=a&query=too; }";
    }

    @Override
    protected ProcessBuilder command() throws IOException {
        Files.writeString(dataFolder().resolve("nginx.conf"), """
                daemon off;
                worker_processes 2;
                pid nginx.pid;
                events {}
                http {
                    access_log off;
                    keepalive_requests 100000000;
                    client_body_temp_path tmp;
                    proxy_temp_path tmp;
                    fastcgi_temp_path tmp;
                    uwsgi_temp_path tmp;
                    scgi_temp_path tmp;
                    %s
                }
                """.formatted(httpBlock.apply(port())));
        return new ProcessBuilder(
                Programs.require("nginx"), "-e", "stderr", "-p", dataFolder().toString(), "-c", "nginx.conf");
    }

    @Override
    protected boolean answers() {
        return Ports.isListening(port());
    }

    @Override
    public void close() {
        stop();
    }
}
