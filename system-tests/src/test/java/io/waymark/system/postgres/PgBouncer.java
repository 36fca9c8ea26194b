package io.waymark.system.postgres;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Storage;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Ports;
import io.waymark.stack.process.Programs;
import io.waymark.system.tools.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts a real PgBouncer in front of the tests' PostgreSQL. */
final class PgBouncer {
    private PgBouncer() {}

    /** Its files go in a temporary {@code folder}, all of which is made readable: started by root, it runs as nobody. */
    static Tool start(Storage storage, Path folder, String settings) throws IOException {
        int port = Ports.free();
        Path users = Files.writeString(
                folder.resolve("users.txt"),
                Stream.of(Service.values())
                        .filter(service -> !service.databases().isEmpty())
                        .map(service -> "\"%s\" \"%s\"\n".formatted(service.role(), storage.password(service)))
                        .collect(Collectors.joining()));
        Path config = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=%s port=%d
                [pgbouncer]
                listen_addr = %s
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                %s
                %s
                """.formatted(
                        Part.HOST,
                        storage.servers().postgres().port(),
                        Part.HOST,
                        port,
                        users,
                        System.getProperty("user.name").equals("root") ? "user = nobody" : "",
                        settings));
        Programs.run("chmod", "-R", "a+rX", folder.toString());
        return new Tool("pgbouncer", port, Tool.keptFolder("pgbouncer"))
                .withArguments(config)
                .started();
    }
}
