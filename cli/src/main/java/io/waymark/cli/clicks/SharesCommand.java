package io.waymark.cli.clicks;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.links.LinkArgument;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.stats.SharesApi;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "shares",
        description = "Shares a link's or a campaign's figures with anyone who has the address.",
        footer = {"", "Example:", "  waymark shares create menu --title 'Spring poster'"})
public final class SharesCommand {
    @Command(description = "Shares figures, and prints the address.")
    void create(
            @Parameters(paramLabel = "LINK", arity = "0..1", description = LinkArgument.HELP) @Nullable String link,
            @Option(names = "--campaign", description = "A campaign, in place of a link.") @Nullable String campaign,
            @Option(names = "--title", description = "What readers are told that it is.") @Nullable String title,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        LinkArgument named = link == null ? null : LinkArgument.parse(link);
        output.print(
                server.connect()
                        .of(SharesApi.class)
                        .create(new SharesApi.NewShare(
                                named == null ? null : named.domain(),
                                named == null ? null : named.code(),
                                campaign,
                                title)),
                SharesApi.ShareView::url);
    }

    @Command(description = "Lists the workspace's shares.")
    void list(@Mixin Output output, @Mixin ServerOptions server) {
        server.connect()
                .of(SharesApi.class)
                .list()
                .shares()
                .forEach(share -> output.print(
                        share,
                        each -> each.id() + "  " + each.url() + "  "
                                + requireNonNullElse(each.campaign(), each.domain() + "/" + each.code())));
    }

    @Command(description = "Revokes a share.")
    void revoke(@Parameters(paramLabel = "ID") String id, @Mixin ServerOptions server) {
        server.connect().of(SharesApi.class).revoke(id);
    }
}
