package io.waymark.tools.release;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.process.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TarballTest {
    @Test
    void unpacksWholeWithEqualJarsStoredOnce(@TempDir Path folder) throws IOException {
        Path packed = Files.createDirectories(folder.resolve("a tree"));
        Files.writeString(packed.resolve("one.jar"), "same");
        Files.writeString(packed.resolve("two.jar"), "same");
        Files.writeString(packed.resolve("other.jar"), "other");
        Files.setPosixFilePermissions(
                Files.writeString(packed.resolve("program"), ""), PosixFilePermissions.fromString("rwx------"));
        Files.createSymbolicLink(packed.resolve("alias"), Path.of("program"));
        Files.writeString(packed.resolve(".env"), "CODES_KEY=secret");
        String longName = "release-" + "x".repeat(120);

        try (Tarball tarball = new Tarball(folder.resolve("all.tar.gz"))) {
            tarball.add(packed, longName);
        }
        Programs.run("tar", "-xzf", folder.resolve("all.tar.gz").toString(), "-C", folder.toString());

        Path unpacked = folder.resolve(longName);
        assertThat(Files.isSameFile(unpacked.resolve("one.jar"), unpacked.resolve("two.jar")))
                .isTrue();
        assertThat(unpacked.resolve("two.jar")).hasContent("same");
        assertThat(unpacked.resolve("other.jar")).hasContent("other");
        assertThat(unpacked.resolve(".env")).doesNotExist();
        assertThat(unpacked.resolve("alias")).isSymbolicLink().isExecutable();
    }
}
