package io.waymark.stack.server;

import io.waymark.stack.process.ChildProcess;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Lifetime;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Keycloak with the local {@link Realm}. It keeps its own database, so logins work while PostgreSQL is stopped. */
final class KeycloakServer extends ChildProcess {
    private final Secrets secrets;
    private final Downloads downloads;

    KeycloakServer(int port, Folder folder, Lifetime lifetime, Secrets secrets, Downloads downloads) {
        super("oidc", port, folder, lifetime);
        this.secrets = secrets;
        this.downloads = downloads;
    }

    /** Does what kc.sh does, but with this folder as Keycloak's home, so that many can share one distribution. */
    @Override
    protected ProcessBuilder command() throws IOException {
        if (!Files.exists(importedMark())) {
            // A first start that was cut short leaves half a schema.
            Folder.delete(dataFolder().resolve("data"));
        }
        Path lib = downloads.keycloak();
        Files.deleteIfExists(dataFolder().resolve("lib"));
        Files.createSymbolicLink(dataFolder().resolve("lib"), lib);
        Folder.writePrivate(dataFolder().resolve("data/import/waymark-realm.json"), Realm.definition());

        List<String> command = new ArrayList<>(List.of(Programs.java(), "-Xmx320m"));
        command.addAll(Programs.LIGHT_JVM);
        Stream.of("util", "util.concurrent", "security", "lang")
                .forEach(name -> command.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
        command.addAll(List.of(
                "-Dkc.home.dir=" + dataFolder(),
                // The distribution comes built for the options below. Building it again would double the first start.
                "-Dkc.config.built=true",
                "-Duser.language=en",
                "-Dpicocli.disable.closures=true",
                "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                "-Djava.util.concurrent.ForkJoinPool.common.threadFactory=io.quarkus.bootstrap.forkjoin.QuarkusForkJoinWorkerThreadFactory",
                "-cp",
                lib.resolve("quarkus-run.jar").toString(),
                "io.quarkus.bootstrap.runner.QuarkusEntryPoint",
                "start",
                "--import-realm",
                "--db=dev-file",
                "--cache=local",
                "--http-enabled=true",
                "--http-host=" + HOST,
                "--http-port=" + port(),
                "--hostname=http://" + address()));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(dataFolder().toFile());
        builder.environment().putAll(new Realm(this, secrets).importEnvironment());
        return builder;
    }

    @Override
    protected boolean answers() {
        boolean ready = Http.isOk(new Realm(this, secrets).issuer());
        if (ready && !Files.exists(importedMark())) {
            Folder.writePrivate(importedMark(), "");
        }
        return ready;
    }

    private Path importedMark() {
        return dataFolder().resolve("imported");
    }
}
