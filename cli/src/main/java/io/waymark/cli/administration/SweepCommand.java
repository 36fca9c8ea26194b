package io.waymark.cli.administration;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.abuse.ModerationApi;
import io.waymark.contract.abuse.ModerationApi.LinksToHost;
import io.waymark.contract.abuse.ModerationApi.NewSweep;
import io.waymark.contract.abuse.ModerationApi.SweepPreview;
import io.waymark.core.input.Input;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "sweep",
        description = "Takes down, or restores, all links to a host or of a workspace. For moderators.",
        footer = {
            "",
            "Examples:",
            "  waymark sweep --host evil.example --list",
            "  waymark sweep --host evil.example --dry-run",
            "  waymark sweep --host evil.example --reason Phishing"
        })
public final class SweepCommand implements Runnable {
    @Option(names = "--host", description = "Links to this host and its subdomains.")
    private @Nullable String host;

    @Option(
            names = "--of",
            paramLabel = "WORKSPACE",
            description = "Links of this workspace, which is also suspended or reinstated.")
    private @Nullable String workspace;

    @Option(names = "--reason", description = "Shown to the owners. Needed for a takedown.")
    private @Nullable String reason;

    @Option(names = "--restore", description = "Undo an earlier sweep.")
    private boolean restore;

    @Option(names = "--dry-run", description = "Count what would change, and change nothing.")
    private boolean dryRun;

    @Option(names = "--list", description = "List the links to the host, and change nothing.")
    private boolean list;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        ModerationApi api = server.connectAsOperator().of(ModerationApi.class);
        NewSweep sweep = new NewSweep(restore ? "restore" : "disable", host, workspace, reason, null);
        if (list) {
            String wanted = Input.required("--host", host);
            Api.pages(cursor -> api.linksTo(wanted, cursor), LinksToHost::nextCursor)
                    .forEach(page -> page.links()
                            .forEach(link -> output.print(
                                    link,
                                    each -> "%s  %s  %s  %s"
                                            .formatted(each.shortUrl(), each.status(), each.workspace(), each.url()))));
        } else if (dryRun) {
            SweepPreview total = Api.pages(cursor -> api.previewSweep(sweep, cursor), SweepPreview::nextCursor)
                    .reduce((sum, part) -> new SweepPreview(
                            sum.checked() + part.checked(),
                            sum.changed() + part.changed(),
                            sum.examples().isEmpty() ? part.examples() : sum.examples(),
                            null))
                    .orElseThrow();
            output.print(
                    total,
                    found -> "It would change %,d of %,d links. Nothing was changed."
                            .formatted(found.changed(), found.checked()));
        } else {
            output.print(
                    api.startSweep(sweep),
                    begun -> "Links changed: %,d.%s"
                            .formatted(begun.changed(), begun.done() ? "" : " It goes on in the background."));
        }
    }
}
