package io.waymark.cli.links;

import io.waymark.cli.remote.ServerOptions;
import java.util.Map;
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

    @Mixin
    private LinkOptions options;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Map<String, @Nullable Object> link = options.fields();
        link.put("url", url);
        link.put("code", code);
        link.put("domain", domain);
        link.put("campaign", campaign);
        output.print(
                server.connect().post("/api/v1/links", link),
                made -> made.path("shortUrl").asText());
    }
}
