package io.waymark.system.structure;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StructureIT {
    private static final List<String> MODULES = List.of(
            "libs/core",
            "libs/platform",
            "libs/api",
            "libs/archive",
            "libs/outbound",
            "libs/stack",
            "redirect-service",
            "create-service",
            "analytics-service",
            "abuse-service",
            "export-service",
            "console",
            "server",
            "cli",
            "tools");

    private static JavaClasses classes(String module) {
        return new ClassFileImporter().importPath(Waymark.checkout().resolve(module + "/target/classes"));
    }

    @Test
    void featuresHaveNoCycles() {
        assertAll(MODULES.stream()
                .map(module -> () -> slices().matching("io.waymark.*.(*)..")
                        .should()
                        .beFreeOfCycles()
                        .allowEmptyShould(module.equals("libs/platform"))
                        .check(classes(module))));
    }

    @Test
    void theCoreHasNoFrameworkAndDoesNoIo() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "io.vertx..",
                        "io.smallrye..",
                        "jakarta..",
                        "java.sql..",
                        "java.nio.file..",
                        "java.net.http..")
                .check(classes("libs/core"));
    }

    @Test
    void theRedirectServiceShipsNoHibernateNoOidcAndNoOtherService() throws IOException {
        try (Stream<Path> jars =
                Files.list(Waymark.checkout().resolve("redirect-service/target/quarkus-app/lib/main"))) {
            assertThat(jars.map(jar -> jar.getFileName().toString()))
                    .isNotEmpty()
                    .noneMatch(jar -> jar.matches(".*(hibernate|oidc|waymark-.*-service).*"));
        }
    }

    @Test
    void onlyTheServerDependsOnAService() {
        assertThat(MODULES)
                .filteredOn(module -> !module.equals("server"))
                .allSatisfy(
                        module -> assertThat(Files.readString(Waymark.checkout().resolve(module + "/pom.xml")))
                                .doesNotContainPattern("(?s)<dependency>.*waymark-(\\w+-service|console)<"));
    }
}
