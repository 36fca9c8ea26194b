package io.waymark.system.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
@Tag("both")
class DecidingCommandsIT {
    @Test
    void aLinkThatDecidesIsMadeTriedAndMadePlainAgain(@TempDir Path folder) throws IOException {
        Waymark waymark = Waymark.shared();
        Shell shell = new Shell(folder, User.fresh().token());
        String code = "c" + Secrets.randomHex(4) + "/app";

        Process making = shell.start(
                "shorten",
                "example.org",
                "--code",
                code,
                "--rule",
                "device=ios; country=DE,AT; name=app -> example.org/app?a->b",
                "--split",
                "a=1 -> example.org/a",
                "--max-clicks",
                "3",
                "--fallback",
                "example.org/over",
                "--starts",
                "1h",
                "--password-stdin");
        try (OutputStream input = making.getOutputStream()) {
            input.write("open sesame\n".getBytes(UTF_8));
        }
        assertThat(shell.finish(making).err()).contains("No rule by country can hold");

        assertThat(shell.run(0, "try", code).out()).isEqualTo("fallback to https://example.org/over (fallback)");
        assertThat(shell.run(0, "try", code, "--at", "2h", "--device", "ios").out())
                .isEqualTo("app: its country does not hold\nguarded to https://example.org/a (a)");
        assertThat(shell.run(1, "edit", code, "--rule", "ios example.org").err())
                .contains("->");
        JsonNode plain = shell.run(
                        0,
                        "edit",
                        code,
                        "--rule",
                        "",
                        "--split",
                        "",
                        "--max-clicks",
                        "",
                        "--fallback",
                        "",
                        "--starts",
                        "",
                        "--json")
                .json();
        assertThat(Stream.of("rules", "split", "maxClicks", "fallbackUrl", "startsAt"))
                .noneMatch(plain::has);
        waymark.visitor()
                .formParam("password", "open sesame")
                .post("/" + code)
                .then()
                .statusCode(303);
        shell.run(0, "qr", code, "--out", "poster.svg");
        assertThat(Files.readString(folder.resolve("poster.svg"))).contains("<svg");
    }
}
