package io.waymark.cli.local;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckoutTest {
    private static final Instant BUILD = Instant.parse("2100-01-01T00:00:00Z");

    @TempDir
    Path root;

    @BeforeEach
    void buildEverything() throws IOException {
        touch("pom.xml", BUILD.minusSeconds(1));
        touch("console/target/quarkus-app/quarkus-run.jar", BUILD);
    }

    @ParameterizedTest
    @CsvSource({
        "pom.xml, true",
        "console/src/main/resources/page.html, true",
        "libs/core/src/main/java/A.java, true",
        "console/src/test/java/ATest.java, false",
        "create-service/pom.xml, false",
        "libs/testkit/pom.xml, false",
        "docs/api.md, false"
    })
    void serviceIsRebuiltOnlyForItsOwnSources(String changed, boolean stale) throws IOException {
        touch(changed, BUILD.plusSeconds(1));

        assertThat(new Checkout(root).isStale(Service.CONSOLE.module())).isEqualTo(stale);
    }

    @Test
    void serviceThatWasNeverBuiltIsStale() {
        assertThat(new Checkout(root).isStale(Service.CREATE.module())).isTrue();
    }

    private void touch(String name, Instant time) throws IOException {
        Path file = root.resolve(name);
        Files.createDirectories(file.getParent());
        Files.setLastModifiedTime(Files.writeString(file, ""), FileTime.from(time));
    }
}
