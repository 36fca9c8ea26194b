package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "history",
        description = "Lists the destinations that a link has had, oldest first.",
        footer = {"", "Example:", "  waymark history menu"})
public final class HistoryCommand implements Runnable {
    @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
    private String link;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Api api = server.connect();
        LinkArgument named = LinkArgument.parse(link);
        api.of(LinksApi.class)
                .history(named.domainOn(api), named.code())
                .changes()
                .forEach(change -> output.print(
                        change,
                        each -> (each.changedAt() + "  " + each.url() + "  " + String.join("  ", each.otherUrls()))
                                .strip()));
    }
}
