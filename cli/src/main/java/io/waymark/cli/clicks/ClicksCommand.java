package io.waymark.cli.clicks;

import com.google.common.base.Strings;
import io.waymark.cli.links.LinkArgument;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.CursorStream;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.stats.ClicksApi;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.contract.stats.ClicksApi.ListedClick;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "clicks",
        description = "Prints single clicks in the order counted: the workspace's, a campaign's or one link's.",
        footer = {
            "",
            "Examples:",
            "  waymark clicks menu --follow --new",
            "  waymark clicks --json --cursor-file clicks.cursor >> clicks.jsonl"
        })
public final class ClicksCommand implements Callable<Integer> {
    @Parameters(paramLabel = "LINK", arity = "0..1", description = LinkArgument.HELP)
    private @Nullable String link;

    @Option(names = "--campaign", description = "Only this campaign's.")
    private @Nullable String campaign;

    @Option(names = "--from", description = "A UTC date or an RFC 3339 time.")
    private @Nullable String from;

    @Option(names = "--to", description = "A UTC date, which is included, or an RFC 3339 time.")
    private @Nullable String to;

    @Option(names = "--new", description = "Leave out the clicks that are counted already.")
    private boolean onlyNew;

    @Mixin
    private CursorStream reader;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ClicksApi clicks = server.connect().of(ClicksApi.class);
        LinkArgument named = link == null ? null : LinkArgument.parse(link);
        reader.run(onlyNew ? "now" : "", cursor -> {
            ClickPage page = Api.retrying(() -> clicks.list(Api.query(
                    "domain",
                    named == null ? null : named.domain(),
                    "code",
                    named == null ? null : named.code(),
                    "campaign",
                    campaign,
                    "from",
                    from,
                    "to",
                    to,
                    "limit",
                    1_000,
                    "cursor",
                    cursor)));
            if (page.gap()) {
                System.err.println("Some clicks passed their retention before they were read, and are missing here.");
            }
            page.clicks().forEach(click -> output.print(click, ClicksCommand::describe));
            return new CursorStream.Printed(page.nextCursor(), page.more());
        });
        return Exit.DONE.code();
    }

    private static String describe(ListedClick click) {
        return "%s  %s/%s  %s  %s  %s  %s  %s"
                .formatted(
                        click.at().truncatedTo(ChronoUnit.SECONDS),
                        click.domain(),
                        click.code(),
                        click.kind(),
                        click.country(),
                        click.device(),
                        click.referrer(),
                        Strings.nullToEmpty(click.externalId()))
                .strip();
    }
}
