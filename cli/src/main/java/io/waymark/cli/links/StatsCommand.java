package io.waymark.cli.links;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.stats.StatsApi;
import java.time.ZoneId;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "stats",
        description = "Shows the clicks of a link, a campaign, a tag or the whole workspace.",
        footer = {
            "",
            "Examples:",
            "  waymark stats menu",
            "  waymark stats --campaign spring --from 2030-03-01 --to 2030-03-02 --interval hour"
        })
public final class StatsCommand implements Runnable {
    @Parameters(paramLabel = "LINK", arity = "0..1", description = LinkArgument.HELP)
    private @Nullable String link;

    @Option(names = "--campaign", description = "A campaign, in place of a link.")
    private @Nullable String campaign;

    @Option(names = "--tag", description = "The links that have this tag, in place of one link.")
    private @Nullable String tag;

    @Option(names = "--compare", description = "Also show the period before.")
    private boolean compare;

    @Option(names = "--from", description = "A date or an RFC 3339 time. Default: 30 days ago.")
    private @Nullable String from;

    @Option(names = "--to", description = "A date, which is included, or an RFC 3339 time. Default: now.")
    private @Nullable String to;

    @Option(names = "--interval", description = "hour, day, week or month.")
    private @Nullable String interval;

    @Option(
            names = "--tz",
            paramLabel = "ZONE",
            description = "Where days begin, such as Europe/Berlin. Default: this machine's zone.")
    private @Nullable String zone;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        if (Stream.of(link, campaign, tag).filter(Objects::nonNull).count() > 1) {
            throw new ParameterException(spec.commandLine(), "Name a link, a campaign or a tag, and only one.");
        }
        Api api = server.connect();
        String tz = requireNonNullElse(zone, ZoneId.systemDefault().getId());
        StatsApi stats = api.of(StatsApi.class);
        Map<String, String> query = Api.query(
                "from", from, "to", to, "interval", interval, "tz", tz, "compare", compare ? "previous" : null);
        if (link != null) {
            LinkArgument named = LinkArgument.parse(link);
            output.print(stats.link(named.domainOn(api), named.code(), query), one -> StatsText.of(one.stats(), null));
        } else if (tag != null) {
            output.print(stats.tag(tag, query), all -> StatsText.of(all.stats(), null));
        } else if (campaign != null) {
            output.print(stats.campaign(campaign, query), all -> StatsText.of(all.stats(), all));
        } else {
            output.print(stats.workspace(query), all -> StatsText.of(all, null));
        }
    }
}
