package io.waymark.stack.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Redis or Valkey. It only holds caches and counters, so nothing is written to disk. */
public final class RedisServer extends ChildProcess {
    private static final int OLDEST_SUPPORTED = 7;
    private static final Pattern MAJOR = Pattern.compile("v=(\\d+)");
    private static final String CACHE = """
            save ""
            maxmemory 384mb
            maxmemory-policy allkeys-lru
            """;

    private final String password;
    private final Downloads downloads;
    private final String moreConfig;

    /** {@code moreConfig} is lines of redis.conf. If it starts with {@code sentinel}, the server is one. */
    public RedisServer(
            String name,
            int port,
            Folder folder,
            Lifetime lifetime,
            String password,
            Downloads downloads,
            String moreConfig) {
        super(name, port, folder, lifetime);
        this.password = password;
        this.downloads = downloads;
        this.moreConfig = moreConfig;
    }

    public static String url(Part server, String password) {
        return "redis://:" + password + "@" + server.address();
    }

    @Override
    protected ProcessBuilder command() {
        boolean sentinel = moreConfig.startsWith("sentinel");
        Path config = dataFolder().resolve("redis.conf");
        String listener = "bind " + HOST + "\nport " + port() + "\nrequirepass " + password + "\n";
        Folder.writePrivate(config, listener + (sentinel ? "" : CACHE) + moreConfig + "\n");
        List<String> command = new ArrayList<>(List.of(program().toString(), config.toString()));
        if (sentinel) {
            command.add("--sentinel");
        }
        return new ProcessBuilder(command).directory(dataFolder().toFile());
    }

    private Path program() {
        return Stream.of("redis-server", "valkey-server")
                .filter(name -> Downloads.preferInstalled())
                .flatMap(name -> Programs.find(name).stream())
                .filter(program -> {
                    Matcher version = MAJOR.matcher(Programs.run(program.toString(), "--version"));
                    return version.find() && Integer.parseInt(version.group(1)) >= OLDEST_SUPPORTED;
                })
                .findFirst()
                .orElseGet(downloads::redis);
    }

    @Override
    protected boolean answers() {
        try (Socket socket = new Socket(HOST, port())) {
            socket.setSoTimeout(2_000);
            socket.getOutputStream().write(("AUTH " + password + "\r\n").getBytes(UTF_8));
            return socket.getInputStream().read() == '+';
        } catch (IOException notYet) {
            return false;
        }
    }
}
