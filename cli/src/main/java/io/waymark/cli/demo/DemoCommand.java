package io.waymark.cli.demo;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ApiException;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.installation.InstallationApi;
import io.waymark.contract.link.ImportReport;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.stats.StatsApi;
import io.waymark.contract.stats.StatsApi.AccessLogReport;
import java.time.Instant;
import java.util.Map;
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
        if (!operator.of(AccessApi.class).me().permissions().contains("operate")) {
            throw new ApiException(Exit.NOT_ALLOWED, "Only an operator can add made-up clicks.");
        }
        ImportReport links =
                owner.of(LinksApi.class).importText(Map.of("caseSensitive", "false"), "text/csv", DemoLinks.csv(now));
        if (!links.failed().isEmpty()) {
            // Clicks must not be made up for a link that is someone else's.
            throw new ApiException(
                    Exit.REFUSED,
                    "A demo link could not be made: " + links.failed().get(0).detail());
        }
        String domain = owner.of(InstallationApi.class).publicPolicy().defaultDomain();
        AccessLogReport clicks =
                operator.of(StatsApi.class).countAccessLog("json", "application/x-ndjson", DemoClicks.log(domain, now));
        System.out.printf(
                "Added %,d made-up links and %,d visits. Open %s, or try: waymark stats demo-menu%n",
                links.imported(), clicks.counted(), owner.base());
    }
}
