package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.Resources;
import io.waymark.stack.process.Programs;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** OpenAPI Generator, which also validates the document, makes a Java client of it, and a program uses that client. */
@Tag("tools")
class GeneratedClientIT {
    private static final Path GENERATOR = Path.of("target", "tools", "openapi-generator-cli.jar");
    private static final String LIBRARIES = System.getProperty("java.class.path");

    private final Waymark waymark = Waymark.shared();

    @Test
    void everyOperationOfEveryServiceIsInTheOneDocumentWithItsOwnIdAndASummary() throws IOException {
        JsonNode paths = new ObjectMapper()
                .readTree(waymark.anonymous().get("/openapi.json").asString())
                .path("paths");
        List<JsonNode> operations = paths.valueStream()
                .flatMap(JsonNode::valueStream)
                .filter(item -> item.has("responses"))
                .toList();

        assertThat(paths.fieldNames())
                .toIterable()
                .contains(
                        "/api/v1/links",
                        "/api/v1/stats/campaigns/{campaign}",
                        "/api/v1/abuse/reports",
                        "/api/v1/exports/links")
                .allMatch(path -> path.startsWith("/api/v1/"));
        assertThat(operations).allMatch(operation -> operation.has("operationId") && operation.has("summary"));
        assertThat(operations).map(operation -> operation.path("operationId")).doesNotHaveDuplicates();
    }

    @Test
    void aGeneratedClientShortensALinkAndReadsItsStats(@TempDir Path folder) throws IOException {
        Programs.run(
                Programs.java(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                GENERATOR.toString(),
                "generate",
                "-g",
                "java",
                "--library",
                "native",
                "-i",
                waymark.apiUrl() + "/openapi.json",
                "-o",
                folder.toString(),
                "-p",
                "useJakartaEe=true,openApiNullable=false,useSingleRequestParameter=true",
                "--global-property",
                "apis,models,supportingFiles,apiTests=false,modelTests=false,apiDocs=false,modelDocs=false");
        Path program = Files.write(
                folder.resolve("Example.java"),
                Resources.toByteArray(Resources.getResource("console/Example.java.txt")));
        Path classes = folder.resolve("classes");
        int compiled = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        null,
                        "-proc:none",
                        "-nowarn",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        LIBRARIES,
                        "-sourcepath",
                        folder.resolve("src/main/java").toString(),
                        "-d",
                        classes.toString(),
                        program.toString());
        assertThat(compiled).isZero();
        User user = User.fresh();

        String code = run(classes, user, "shorten", "https://example.org/generated");
        waymark.visitor().get("/" + code).then().header("Location", "https://example.org/generated");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> waymark.as(user)
                                .get("/api/v1/stats/links/localhost/" + code)
                                .jsonPath()
                                .getInt("clicks")
                        == 1);

        assertThat(run(classes, user, "clicks", code)).isEqualTo("1");
    }

    private String run(Path classes, User user, String action, String argument) {
        ProcessBuilder example = new ProcessBuilder(
                Programs.java(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                classes + File.pathSeparator + LIBRARIES,
                "Example",
                action,
                argument);
        example.environment().put("TOKEN", user.token());
        return Programs.run(example).strip();
    }
}
