package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Folder;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class DeviceLoginIT {
    private final Map<String, String> cookies = new HashMap<>();
    private String provider;

    @Test
    void aLoginConfirmedInABrowserIsKeptPrivatelyRenewedAndRevoked(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared().start(Service.CREATE);
        provider = "http://" + waymark.servers().oidc().address();
        User user = User.fresh();
        String code = waymark.shorten(user, "https://example.org/mine");
        Shell shell = new Shell(folder, "");

        Process login = shell.start("login");
        try {
            await().atMost(Duration.ofSeconds(30)).until(() -> shell.errors().contains("confirm the code"));
            confirm(first("Open (\\S+)", shell.errors()), user);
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

    private void confirm(String address, User user) {
        String signIn = page(browser(address).get(address));
        String consent = submit(signIn, Map.of("username", user.name(), "password", user.password()));
        submit(consent, Map.of("code", first("name=\"code\" value=\"([^\"]+)", consent), "accept", "Yes"));
    }

    private String submit(String page, Map<String, String> fields) {
        String action = URI.create(provider)
                .resolve(first("action=\"([^\"]+)", page).replace("&amp;", "&"))
                .toString();
        return page(browser(action).formParams(fields).post(action));
    }

    private String page(Response response) {
        cookies.putAll(response.cookies());
        String next = response.header("Location");
        return next == null ? response.asString() : page(browser(next).get(next));
    }

    private RequestSpecification browser(String address) {
        assertThat(address).startsWith(provider + "/");
        return Waymark.request(provider).urlEncodingEnabled(false).cookies(cookies);
    }

    private static String first(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(pattern + " is not in " + text))
                .group(1);
    }
}
