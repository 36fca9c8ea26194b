package io.waymark.cli.local;

import io.waymark.stack.installation.Installation;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Maven;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder that the command runs from: a clone of the sources, or an unpacked release. */
public record Checkout(Path root) {
    /** The libraries that no service contains. */
    private static final Set<String> TOOL_LIBRARIES = Set.of("stack", "testkit");

    private static final Pattern MODULE_BEGINS = Pattern.compile("Building waymark-(\\S+) \\S+ +(\\[\\d+/\\d+])");

    public static Checkout current() {
        return new Checkout(Path.of(System.getProperty("waymark.root", "")).toAbsolutePath());
    }

    /** A release may hold only the server. */
    boolean has(Shape shape) {
        return Files.isDirectory(root.resolve(shape.moduleOf(Service.CREATE)));
    }

    public List<Service> services() {
        return List.of(Service.values());
    }

    /** Packages those of the services whose sources have changed since they were last packaged. */
    public void build(List<Service> services, Path log, Consumer<String> progress) {
        build(Shape.SPLIT, services, log, progress);
    }

    public void buildServer(Path log, Consumer<String> progress) {
        build(Shape.ONE_PROCESS, services(), log, progress);
    }

    /** The same for whatever runs the services in this shape. */
    public void build(Shape shape, List<Service> services, Path log, Consumer<String> progress) {
        String modules = services.stream()
                .map(shape::moduleOf)
                .distinct()
                .filter(this::isStale)
                .collect(Collectors.joining(","));
        if (modules.isEmpty()) {
            return;
        }
        progress.accept("Building " + modules.replace(",", ", "));
        ProcessBuilder maven = Maven.command(
                root,
                "--threads",
                "1C",
                "--projects",
                modules,
                "--also-make",
                "-Dmaven.test.skip",
                // The server needs the services' classes, and not their applications.
                "-Dquarkus.build.skip=" + (shape == Shape.ONE_PROCESS),
                "package");
        Folder.writePrivate(log, "");
        try (PrintWriter written = new PrintWriter(Files.newBufferedWriter(log), true)) {
            Programs.run(maven, line -> {
                written.println(line);
                MODULE_BEGINS
                        .matcher(line)
                        .results()
                        .forEach(module -> progress.accept("  " + module.group(1) + " " + module.group(2)));
            });
        } catch (StackException | IOException e) {
            throw new StackException("The build failed. Its log is " + log + ".", e);
        }
        progress.accept("Built");
    }

    boolean isStale(String module) {
        return changedAfter(module, Installation.jar(root, module).toFile().lastModified());
    }

    /** Whether any source of a service's module, or of the server's, did. A release has none. */
    public boolean changedAfter(String module, long time) {
        if (!Files.exists(root.resolve("pom.xml"))) {
            return false;
        }
        Stream<Path> libraries = Folder.list(root.resolve("libs")).stream()
                .filter(library -> !TOOL_LIBRARIES.contains(String.valueOf(library.getFileName())));
        Stream<Path> contained = module.equals(Shape.SERVER_MODULE)
                ? services().stream().map(service -> root.resolve(service.module()))
                : Stream.of();
        return Stream.of(Stream.of(root, root.resolve(module)), libraries, contained)
                .flatMap(folders -> folders)
                .flatMap(folder -> Stream.of(folder.resolve("pom.xml"), folder.resolve("src/main")))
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
