package io.waymark.system.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.stack.process.Folder;
import io.waymark.stack.server.Realm;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DeviceLoginIT {
    @Test
    void aLoginConfirmedInABrowserIsKeptPrivatelyRenewedAndRevoked(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared();
        User user = User.fresh();
        String code = waymark.shorten(user, "https://example.org/mine");
        Shell shell = new Shell(folder, "");

        Process login = shell.start("login");
        try {
            await().atMost(Duration.ofSeconds(30)).until(() -> shell.errors().contains("confirm the code"));
            confirm(FormBrowser.first("Open (\\S+)", shell.errors()), user);
            assertThat(shell.finish(login).exit()).isZero();
        } finally {
            login.destroy();
        }

        Path saved = Folder.list(folder.resolve("waymark")).get(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(saved)))
                .isEqualTo("rw-------");
        String lapsed = ((ObjectNode) new ObjectMapper().readTree(saved.toFile()))
                .put("accessToken", "old")
                .put("expiresAt", 0)
                .toString();
        Files.writeString(saved, lapsed);
        assertThat(shell.run(0, "list").out()).contains(code);

        shell.run(0, "logout");
        assertThat(saved).doesNotExist();
        Files.writeString(saved, lapsed);
        assertThat(shell.run(5, "list").err()).contains("Your login has ended");
    }

    @Test
    void aLoginThatRelease10SavedIsStillRenewedAtTheProvider(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared();
        User user = User.fresh();
        String code = waymark.shorten(user, "https://example.org/mine");
        String endpoint = waymark.servers().realm().issuer() + "/protocol/openid-connect/token";
        String refreshToken = Waymark.request(endpoint)
                .formParams(
                        "grant_type",
                        "password",
                        "client_id",
                        Realm.PASSWORD_CLIENT,
                        "username",
                        user.name(),
                        "password",
                        user.password())
                .post()
                .path("refresh_token");
        Folder.writePrivate(
                folder.resolve("waymark").resolve(URLEncoder.encode(waymark.apiUrl(), UTF_8) + ".json"),
                """
                {"client": {"id": "%s", "tokenEndpoint": "%s", "revocationEndpoint": ""}, "accessToken": "old", "expiresAt": 0, "refreshToken": "%s"}
                """.formatted(Realm.PASSWORD_CLIENT, endpoint, refreshToken));

        assertThat(new Shell(folder, "").run(0, "list").out()).contains(code);
    }

    private static void confirm(String address, User user) {
        FormBrowser browser = new FormBrowser();
        browser.signIn(address, user);
        assertThat(browser.press("/command-login", Map.of("login", FormBrowser.first("login=(\\w+)", address))))
                .contains("The command is logged in");
    }
}
