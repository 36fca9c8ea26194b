package io.waymark.system.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.waymark.stack.webhook.Receiver;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("both")
@Tag("long")
class ClicksOutCommandsIT {
    @Test
    void clicksAreFollowedLoadedAgainConvertedAndSentOn(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared();
        Shell shell = new Shell(folder, User.fresh().token());
        String code = shell.run(0, "shorten", "example.org", "--tag", "prnt", "--track-conversions", "--json")
                .json()
                .get("code")
                .asText();
        Process following = shell.start("clicks", code, "--follow", "--cursor-file", "cursor");
        String token = waymark.visitor().get("/" + code).header("Location").replaceFirst(".*wm_click=", "");
        await().until(() -> Files.readString(folder.resolve("stdout")).contains(code + "  person"));
        following.destroy();
        shell.finish(following);

        assertThat(shell.run(0, "clicks", "--json", "--cursor-file", "load")
                        .json()
                        .get("code")
                        .asText())
                .isEqualTo(code);
        assertThat(shell.run(0, "clicks", "--json", "--cursor-file", "load").out())
                .isEmpty();
        shell.run(0, "convert", "--amount", "19.90", "--currency", "EUR", "--", token, "purchase");
        assertThat(shell.run(0, "tags", "rename", "prnt", "print").out()).startsWith("Changed: 1 of 1.");
        assertThat(shell.run(0, "stats", "--tag", "print", "--compare", "--interval", "week")
                        .out())
                .contains("conversions: 1, from 100.0% of clicks  19.90 EUR", "in the period before");
        assertThat(shell.run(0, "shares", "create", code).out()).startsWith(waymark.apiUrl() + "/shared/");
        shell.run(1, "change", "delete");
        assertThat(shell.run(0, "change", "disable", "--where-tag", "print").out())
                .startsWith("Changed: 1 of 1.");
        try (Receiver receiver = new Receiver(message -> 500)) {
            String id = shell.run(0, "webhooks", "create", receiver.url(), "--events", "link.deleted", "--json")
                    .json()
                    .get("id")
                    .asText();
            assertThat(shell.run(1, "webhooks", "test", id).out()).contains("500");
            shell.run(0, "webhooks", "delete", id);
        }
    }
}
