package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.LinksApi.LinkList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "list",
        description = "Lists the workspace's links, newest first.",
        footer = {
            "",
            "Examples:",
            "  waymark list --tag print --status active",
            "  waymark list --campaign spring --all --json | jq -r .shortUrl"
        })
public final class ListCommand implements Runnable {
    private static final int LARGEST_PAGE = 1_000;

    @Parameters(paramLabel = "TEXT", arity = "0..1", description = "Text to search for.")
    private @Nullable String text;

    @Option(names = "--tag", description = "Only links with this tag. Repeat it for links with several.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--external-id", paramLabel = "ID", description = "Only links with this id of yours.")
    private @Nullable String externalId;

    @Option(names = "--oldest", description = "The oldest first.")
    private boolean oldest;

    @Option(names = "--status", description = "active, disabled, expired or deleted.")
    private @Nullable String status;

    @Option(names = "--domain", description = "Only links on this domain.")
    private @Nullable String domain;

    @Option(names = "--campaign", description = "Only this campaign's links.")
    private @Nullable String campaign;

    @Option(names = "--limit", paramLabel = "N", defaultValue = "50", description = "How many to show. Default: 50.")
    private long limit;

    @Option(names = "--all", description = "Show every match.")
    private boolean all;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        LinksApi api = server.connect().of(LinksApi.class);
        long wanted = all ? Long.MAX_VALUE : limit;
        long shown = 0;
        String cursor = null;
        do {
            LinkList page = api.list(
                    Api.query(
                            "limit",
                            Math.min(wanted - shown, LARGEST_PAGE),
                            "cursor",
                            cursor,
                            "q",
                            text,
                            "externalId",
                            externalId,
                            "order",
                            oldest ? "oldest" : null,
                            "status",
                            status,
                            "domain",
                            domain,
                            "campaign",
                            campaign),
                    tags);
            page.links().forEach(output::printLink);
            shown += page.links().size();
            cursor = page.nextCursor();
            // An error on standard output means that its reader, such as `head`, has had enough.
        } while (cursor != null && shown < wanted && !System.out.checkError());
        if (!output.isJson() && (shown == 0 || cursor != null)) {
            System.err.println(shown == 0 ? "No link matches." : "There are more: use --limit or --all.");
        }
    }
}
