package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("both")
class LinkCommandsIT {
    @Test
    void aLinksLifeRunsOnAnApiKeyWithAnExitCodeForEachRefusal(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared();
        String key = waymark.as(User.fresh())
                .body(Map.of("name", "cli", "scopes", List.of("read", "create", "manage")))
                .post("/api/v1/keys")
                .then()
                .statusCode(201)
                .extract()
                .path("key");
        Shell shell = new Shell(folder, key);
        String code = "c" + Secrets.randomHex(5);

        String link = shell.run(
                        0, "shorten", "https://example.org/a", "--code", code, "--tag", "print", "--expires", "30d")
                .out();
        assertThat(link).isEqualTo(waymark.shortUrl() + "/" + code);
        JsonNode edited = shell.run(0, "edit", link, "--url", "https://example.org/b", "--expires", "never", "--json")
                .json();
        assertThat(edited.path("expiresAt").isNull()).isTrue();
        assertThat(shell.run(0, "disable", code).out()).contains("disabled");
        assertThat(shell.run(0, "list", "--tag", "print").out())
                .containsOnlyOnce(link)
                .contains("https://example.org/b");
        assertThat(shell.run(0, "delete", "localhost/" + code).out()).isEqualTo(code + " is deleted.");
        assertThat(waymark.bearing(key).get("/api/v1/links/localhost/" + code).<String>path("status"))
                .isEqualTo("deleted");

        assertThat(shell.run(4, "shorten", "https://example.org/c", "--code", code)
                        .err())
                .contains(code);
        shell.run(6, "enable", code + "x");
        new Shell(folder, "wmk_unknown").run(5, "list");
    }
}
