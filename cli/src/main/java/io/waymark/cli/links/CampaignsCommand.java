package io.waymark.cli.links;

import com.google.common.base.Strings;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.CampaignsApi;
import io.waymark.contract.link.CampaignsApi.Campaign;
import io.waymark.contract.link.CampaignsApi.CampaignJob;
import io.waymark.contract.stats.StatsApi;
import io.waymark.core.policy.Policy;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "campaigns",
        description = "Shows campaigns and who clicked, and changes all links of one.",
        footer = {
            "",
            "Examples:",
            "  waymark campaigns clicked spring > clicked.csv",
            "  waymark campaigns grace spring 30 && waymark campaigns change spring expire"
        })
public final class CampaignsCommand {
    enum Action {
        DISABLE,
        ENABLE,
        EXPIRE,
        DELETE
    }

    @Command(description = "Lists campaigns, newest first.")
    void list(@Mixin Output output, @Mixin ServerOptions server) {
        CampaignsApi api = server.connect().of(CampaignsApi.class);
        Api.pages(api::list, CampaignsApi.CampaignList::nextCursor)
                .forEach(page -> page.campaigns().forEach(each -> output.print(each, CampaignsCommand::describe)));
    }

    @Command(description = "Shows one campaign, with its state.")
    void show(@Parameters(paramLabel = "NAME") String name, @Mixin Output output, @Mixin ServerOptions server) {
        output.print(server.connect().of(CampaignsApi.class).get(name), CampaignsCommand::describe);
    }

    @Command(description = "Prints, as CSV, the links that people clicked.")
    void clicked(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) throws IOException {
        try (InputStream csv = server.connect().of(StatsApi.class).clickedCsv(name, "csv")) {
            csv.transferTo(System.out);
        }
    }

    @Command(description = "Keeps who clicked for some days after the links expire.")
    void grace(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "DAYS") int days,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        output.print(
                server.connect().of(CampaignsApi.class).edit(name, new CampaignsApi.CampaignChange(days)),
                CampaignsCommand::describe);
    }

    @Command(description = "Disables, enables, expires or deletes every link, and waits until that is done.")
    int change(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "ACTION") Action action,
            @Mixin Output output,
            @Mixin ServerOptions server)
            throws InterruptedException {
        CampaignsApi api = server.connect().of(CampaignsApi.class);
        CampaignJob started = api.start(name, Policy.spelling(action));
        String id = started.id().toString();
        CampaignJob job = Api.awaitJob(started, seen -> seen.state().equals("running"), () -> api.job(name, id));
        output.print(
                job,
                ended -> "Changed: %,d of %,d. %s"
                        .formatted(ended.changed(), ended.total(), Strings.nullToEmpty(ended.detail()))
                        .strip());
        return (job.state().equals("done") ? Exit.DONE : Exit.FAILED).code();
    }

    private static String describe(Campaign campaign) {
        return "%s  links: %,d  days of grace: %d  %s"
                .formatted(
                        campaign.name(), campaign.links(), campaign.graceDays(), Strings.nullToEmpty(campaign.state()))
                .strip();
    }
}
