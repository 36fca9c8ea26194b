package io.waymark.cli.links;

import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.NewLink;
import io.waymark.core.input.InvalidInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "shorten",
        description = "Makes a short link, and prints it.",
        footer = {
            "",
            "Examples:",
            "  waymark shorten https://example.com/a/long/path",
            "  waymark shorten https://example.com/menu --code menu --tag print --expires 90d"
        })
public final class ShortenCommand implements Runnable {
    @Parameters(paramLabel = "URL", description = "The destination.")
    private String url;

    @Option(names = "--code", description = "A code of your own.")
    private @Nullable String code;

    @Option(names = "--domain", description = "A verified or shared domain.")
    private @Nullable String domain;

    @Option(names = "--campaign", description = "The campaign that it counts towards.")
    private @Nullable String campaign;

    @Option(names = "--external-id", paramLabel = "ID", description = "Your own id for it, such as a recipient's.")
    private @Nullable String externalId;

    @Mixin
    private LinkOptions options;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        if (options.cleared().contains("password")) {
            throw new InvalidInputException("--password-stdin", "The first line of standard input is empty.");
        }
        NewLink link = NewLink.with(options.given().build())
                .url(url)
                .code(code)
                .domain(domain)
                .campaign(campaign)
                .externalId(externalId)
                .build();
        LinkView made = server.connect().of(LinksApi.class).create(link);
        output.print(made, LinkView::shortUrl);
        Output.warnAbout(made);
    }
}
