package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.process.Programs;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each example of the API reference in a shell, as it is printed. It has an installation of its own, since some change the whole of it. */
@Tag("tools")
class ReferenceExamplesIT {
    private static final Pattern EXAMPLE = Pattern.compile("<pre>(curl -X [^<]*)</pre>");

    /** An example can't know an id or a secret, or what state a thing is in. Any other refusal is the example's fault. */
    private static final Set<Integer> NOT_ITS_FAULT = Set.of(401, 404, 409, 410);

    /** Every other id is a UUID. */
    private static final Map<String, String> OTHER_IDS =
            Map.of("/workspaces", "group:sales", "/blocklist", "1", "/allowlist", "1");

    @Test
    void everyExampleRunsAsPrinted(@TempDir Path folder) throws IOException {
        try (Waymark waymark = Waymark.inOneProcess(Map.of())) {
            User operator = User.fresh("waymark-operator", "waymark-moderator", "waymark-unlimited");
            String code = waymark.shorten(
                    operator,
                    "https://example.com/",
                    Map.of("campaign", "spring", "tags", List.of("print"), "trackConversions", true));
            Map<String, String> variables = new HashMap<>(Map.of(
                    "TOKEN",
                    operator.token(),
                    "DOMAIN",
                    "localhost",
                    "CODE",
                    code,
                    "CAMPAIGN",
                    "spring",
                    "TAG",
                    "print",
                    "NAME",
                    "go.example.com",
                    "ACTION",
                    "disable",
                    "STAGE",
                    "no-new-links",
                    "LIST",
                    "blocklist",
                    "HOST",
                    "evil.example"));
            variables.putAll(Map.of(
                    "WORKSPACE",
                    "group:sales",
                    "FILE",
                    Files.writeString(folder.resolve("empty"), "").toString()));
            Stream.of("ID", "ACCOUNT", "INVITATION", "SECRET", "DELIVERY", "VERIFIER")
                    .forEach(name -> variables.put(name, new UUID(0, 1).toString()));
            variables.putAll(Map.of(
                    "PASSWORD",
                    Secrets.randomHex(12),
                    "SHORT_URL",
                    waymark.shortUrl() + "/" + code,
                    "CLICK",
                    waymark.visitor().get("/" + code).header("Location").replaceFirst(".*wm_click=", "")));
            Stream.of("CLIENT_ID", "CLIENT_SECRET")
                    .forEach(name -> variables.put(
                            name, waymark.service(Service.CONSOLE).environment().get("WAYMARK_OIDC_" + name)));
            // Deletions go last, so that the others find their things.
            List<String> examples = EXAMPLE.matcher(
                            Waymark.request(waymark.apiUrl()).get("/reference").asString())
                    .results()
                    .map(found -> found.group(1)
                            .replace("&quot;", "\"")
                            .replace("&#39;", "'")
                            .replace("&lt;", "<")
                            .replace("&gt;", ">")
                            .replace("&amp;", "&"))
                    .sorted(Comparator.comparing(example -> example.contains("-X DELETE")))
                    .toList();
            List<String> refused = new ArrayList<>();
            int succeeded = 0;
            for (String example : examples) {
                ProcessBuilder shell = new ProcessBuilder(
                                "bash", "-uc", example + " -s --noproxy '*' -o answer -w '%{http_code}'")
                        .directory(folder.toFile());
                shell.environment().putAll(variables);
                OTHER_IDS.forEach((route, id) -> {
                    if (example.contains(route + "/$ID")) {
                        shell.environment().put("ID", id);
                    }
                });
                int status = Integer.parseInt(Programs.run(shell).strip());
                succeeded += status < 300 ? 1 : 0;
                if (status >= 300 && !NOT_ITS_FAULT.contains(status)) {
                    refused.add(example.replaceAll("\\s+", " ") + " -> " + Files.readString(folder.resolve("answer")));
                }
            }

            assertThat(refused).isEmpty();
            assertThat(succeeded).isGreaterThan(examples.size() / 2).isGreaterThan(50);
        }
    }
}
