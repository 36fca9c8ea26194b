package io.waymark.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import java.net.http.HttpRequest;
import java.time.Instant;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "demo",
        description = {
            "Fills the local stack with made-up links and a month of clicks, as user1's.",
            "Their codes start with demo-, and stay taken. On a named server it needs an operator."
        },
        footer = {"", "Example:", "  waymark demo && waymark stats demo-menu"})
public final class DemoCommand implements Runnable {
    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Instant now = Instant.now();
        Api owner = server.connect();
        Api operator = server.connectAsOperator();
        if (operator.get("/api/v1/me")
                .path("permissions")
                .valueStream()
                .noneMatch(permission -> permission.asText().equals("operate"))) {
            throw new ApiException(Exit.NOT_ALLOWED, "Only an operator can add made-up clicks.");
        }
        JsonNode links = owner.upload(
                "/api/v1/imports?caseSensitive=false",
                "text/csv",
                HttpRequest.BodyPublishers.ofString(DemoLinks.csv(now)));
        if (!links.path("failed").isEmpty()) {
            // Clicks must not be made up for a link that is someone else's.
            throw new ApiException(
                    Exit.REFUSED,
                    "A demo link could not be made: "
                            + links.at("/failed/0/detail").asText());
        }
        String domain = owner.get("/api/v1/policy/public").path("defaultDomain").asText();
        JsonNode clicks = operator.upload(
                "/api/v1/stats/access-logs?format=json",
                "application/x-ndjson",
                HttpRequest.BodyPublishers.ofString(DemoClicks.log(domain, now)));
        System.out.printf(
                "Added %,d made-up links and %,d visits. Open %s, or try: waymark stats demo-menu%n",
                links.path("imported").asLong(), clicks.path("counted").asLong(), owner.base());
    }
}
