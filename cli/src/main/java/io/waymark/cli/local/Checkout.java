package io.waymark.cli.local;

import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Maven;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder that the command runs from: a clone of the sources, or an unpacked release. */
public record Checkout(Path root) {
    /** The libraries that no service contains. */
    private static final Set<String> TOOL_LIBRARIES = Set.of("stack", "testkit");

    public static Checkout current() {
        return new Checkout(Path.of(System.getProperty("waymark.root", "")).toAbsolutePath());
    }

    public List<Service> services() {
        return Stream.of(Service.values())
                .filter(service -> Files.isDirectory(root.resolve(service.module())))
                .toList();
    }

    /** Packages those of the services whose sources have changed since they were last packaged. */
    public void build(List<Service> services, Path log, Consumer<String> progress) {
        String modules =
                services.stream().filter(this::isStale).map(Service::module).collect(Collectors.joining(","));
        if (modules.isEmpty()) {
            return;
        }
        progress.accept("Building " + modules.replace(",", ", "));
        Folder.writePrivate(log, "");
        try {
            Programs.run(Maven.command(
                    root,
                    "--log-file",
                    log.toString(),
                    "--threads",
                    "1C",
                    "--projects",
                    modules,
                    "--also-make",
                    "-Dmaven.test.skip",
                    "package"));
        } catch (StackException e) {
            throw new StackException("The build failed. Its log is " + log + ".", e);
        }
        progress.accept("Built");
    }

    boolean isStale(Service service) {
        return changedAfter(service, service.jar(root).toFile().lastModified());
    }

    /** Whether any source of the service did. A release has none. */
    public boolean changedAfter(Service service, long time) {
        if (!Files.exists(root.resolve("pom.xml"))) {
            return false;
        }
        Stream<Path> libraries = Folder.list(root.resolve("libs")).stream()
                .filter(library -> !TOOL_LIBRARIES.contains(String.valueOf(library.getFileName())));
        return Stream.concat(Stream.of(root, root.resolve(service.module())), libraries)
                .flatMap(module -> Stream.of(module.resolve("pom.xml"), module.resolve("src/main")))
                .filter(Files::exists)
                .anyMatch(source -> changedAfter(source, time));
    }

    /** Folders count too, because deleting a file changes only its folder. */
    private static boolean changedAfter(Path tree, long time) {
        try (Stream<Path> paths = Files.walk(tree)) {
            return paths.anyMatch(path -> path.toFile().lastModified() > time);
        } catch (IOException | UncheckedIOException vanished) {
            // As an editor's temporary file does, in the middle of the walk.
            return true;
        }
    }
}
