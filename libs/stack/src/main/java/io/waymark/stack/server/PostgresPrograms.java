package io.waymark.stack.server;

import io.waymark.stack.process.Folder;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses which PostgreSQL runs a data folder, and as which user. */
final class PostgresPrograms {
    private static final int OLDEST_SUPPORTED = 15;
    private static final Pattern MAJOR = Pattern.compile("\\(PostgreSQL\\) (\\d+)");
    private static final List<String> INSTALL_ROOTS =
            List.of("/usr/lib/postgresql", "/usr", "/opt/homebrew/opt", "/usr/local/opt");

    private PostgresPrograms() {}

    /** The folder of the programs. Existing data can only be opened by the major version that wrote it. */
    static Path forData(Path data, Downloads downloads) throws IOException {
        Path versionFile = data.resolve("PG_VERSION");
        if (!Files.exists(versionFile)) {
            return installed(major -> major >= OLDEST_SUPPORTED && Downloads.preferInstalled())
                    .orElseGet(downloads::postgres);
        }
        int needed = Integer.parseInt(Files.readString(versionFile).strip());
        return installed(major -> major == needed).orElseGet(() -> {
            if (needed != Downloads.POSTGRES_MAJOR) {
                throw new StackException(
                        "The data in " + data + " needs PostgreSQL " + needed + ", which is no longer installed.");
            }
            return downloads.postgres();
        });
    }

    /** PostgreSQL refuses to run as root. Returns what to put before its commands, and hands the folder over. */
    static List<String> withoutRoot(Path programs, Path folder) {
        if (!Programs.run("id", "-u").strip().equals("0")) {
            return List.of();
        }
        List<String> asNobody = System.getProperty("os.name").startsWith("Mac")
                ? List.of("chroot", "-u", "nobody", "/")
                : List.of(
                        "setpriv",
                        "--reuid=nobody",
                        "--regid=" + Programs.run("id", "-g", "nobody").strip(),
                        "--clear-groups");
        if (reaches(asNobody, programs) && reaches(asNobody, folder)) {
            Programs.run("chown", "-R", "nobody", folder.toString());
            return asNobody;
        }
        // Below a private folder such as root's home, only a user namespace keeps access to the files.
        List<String> inNamespace = List.of("unshare", "--user");
        if (reaches(inNamespace, folder)) {
            Programs.run("chown", "-R", "0", folder.toString());
            return inNamespace;
        }
        throw new StackException("PostgreSQL cannot run as root, and the user nobody cannot reach both " + programs
                + " and " + folder + ". Run as another user, or from a folder that others may enter.");
    }

    private static boolean reaches(List<String> wrapper, Path path) {
        return Programs.succeeds(Stream.concat(wrapper.stream(), Stream.of("test", "-e", path.toString()))
                .toList());
    }

    private static Optional<Path> installed(IntPredicate wanted) {
        Stream<Path> onPath = Programs.find("postgres").map(Path::getParent).stream();
        Stream<Path> elsewhere = INSTALL_ROOTS.stream()
                .flatMap(root -> Folder.list(Path.of(root)).stream())
                .map(prefix -> prefix.resolve("bin"));
        return Stream.concat(onPath, elsewhere)
                .filter(bin -> Files.isExecutable(bin.resolve("postgres")) && Files.isExecutable(bin.resolve("initdb")))
                .filter(bin -> {
                    Matcher version =
                            MAJOR.matcher(Programs.run(bin.resolve("postgres").toString(), "--version"));
                    return version.find() && wanted.test(Integer.parseInt(version.group(1)));
                })
                .findFirst();
    }
}
