package io.waymark.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Strings;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.http.MergePatch;
import io.waymark.contract.link.LinkJobsApi;
import io.waymark.contract.link.LinkJobsApi.LinkFilter;
import io.waymark.contract.link.LinkJobsApi.LinkJob;
import io.waymark.core.input.InvalidInputException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "change",
        description =
                "Edits, disables, enables, expires or deletes all the links that match, and waits until that is done.",
        footer = {
            "",
            "Examples:",
            "  waymark change edit --where-tag spring --expires 30d --add-tag past",
            "  waymark change delete --where-status expired --dry-run"
        })
public final class ChangeCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ACTION", description = "edit, disable, enable, expire or delete.")
    private String action;

    @Option(names = "--where", paramLabel = "TEXT", description = "Links that a search for this finds.")
    private @Nullable String text;

    @Option(
            names = "--where-tag",
            paramLabel = "TAG",
            description = "Links with this tag. Repeat it for links with several.")
    private @Nullable List<String> tags;

    @Option(names = "--where-status", paramLabel = "STATUS", description = "active, disabled or expired.")
    private @Nullable String status;

    @Option(names = "--where-domain", paramLabel = "DOMAIN", description = "Links on this domain.")
    private @Nullable String domain;

    @Option(names = "--where-campaign", paramLabel = "CAMPAIGN", description = "This campaign's links.")
    private @Nullable String campaign;

    @Option(names = "--all", description = "Every link of the workspace, in place of a filter.")
    private boolean all;

    @Option(names = "--dry-run", description = "Only say how many links match.")
    private boolean dryRun;

    @Option(names = "--url", description = "The new destination.")
    private @Nullable String url;

    @Option(names = "--add-tag", paramLabel = "TAG", description = "Beside each link's own.")
    private @Nullable List<String> addTags;

    @Option(names = "--remove-tag", paramLabel = "TAG", description = "In any letter case.")
    private @Nullable List<String> removeTags;

    @Mixin
    private LinkOptions options;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        LinkFilter filter = new LinkFilter(text, tags, status, domain, campaign, null);
        if (all == Stream.of(text, tags, status, domain, campaign).anyMatch(Objects::nonNull)) {
            throw new InvalidInputException("--where", "Give a filter, or --all.");
        }
        LinkJobsApi jobs = server.connect().of(LinkJobsApi.class);
        if (dryRun) {
            output.print(jobs.count(filter), count -> "Links that match: %,d.".formatted(count.links()));
            return Exit.DONE.code();
        }
        JsonNode set = ContractJson.MAPPER.valueToTree(
                new MergePatch<>(options.given().url(url).build(), options.cleared()));
        return untilDone(
                jobs, jobs.start(new LinkJobsApi.NewLinkJob(filter, action, set, addTags, removeTags)), output);
    }

    static int untilDone(LinkJobsApi jobs, LinkJob started, Output output) throws InterruptedException {
        String id = started.id().toString();
        System.err.println("Job " + id + " has begun. It goes on if you stop this command.");
        LinkJob job = Api.awaitJob(started, seen -> seen.state().equals("running"), () -> jobs.get(id));
        output.print(
                job,
                ended -> "Changed: %,d of %,d. Refused: %,d. %s"
                        .formatted(ended.changed(), ended.total(), ended.refused(), Strings.nullToEmpty(ended.detail()))
                        .strip());
        return (job.state().equals("failed") ? Exit.FAILED : job.refused() > 0 ? Exit.SOME_ROWS_FAILED : Exit.DONE)
                .code();
    }
}
