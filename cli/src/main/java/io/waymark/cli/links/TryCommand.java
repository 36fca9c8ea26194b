package io.waymark.cli.links;

import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.Expiry;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.link.LinksApi;
import io.waymark.contract.link.Trial;
import java.time.Instant;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "try",
        description = "Shows where a link would send a visitor, and why. It counts no click.",
        footer = {"", "Example:", "  waymark try app --device ios --country DE --language de"})
public final class TryCommand implements Runnable {
    @Parameters(paramLabel = "LINK", description = LinkArgument.HELP)
    private String link;

    @Option(names = "--device", description = "ios, android, windows, macos, linux, chromeos, mobile or desktop.")
    private @Nullable String device;

    @Option(names = "--browser", description = "chrome, safari, firefox, edge, opera or samsung.")
    private @Nullable String browser;

    @Option(names = "--language", description = "Such as de-AT.")
    private @Nullable String language;

    @Option(names = "--country", description = "Such as DE.")
    private @Nullable String country;

    @Option(names = "--city", description = "In English.")
    private @Nullable String city;

    @Option(names = "--address", description = "An IP address.")
    private @Nullable String address;

    @Option(names = "--query", description = "Such as ref=mail.")
    private @Nullable String query;

    @Option(names = "--at", paramLabel = "WHEN", description = Expiry.HELP)
    private @Nullable String at;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public void run() {
        Api api = server.connect();
        LinkArgument named = LinkArgument.parse(link);
        Trial visitor = new Trial(
                device,
                browser,
                language,
                country,
                city,
                address,
                query,
                at == null ? null : Expiry.resolve("--at", at, Instant.now()));
        output.print(api.of(LinksApi.class).tryOut(named.domainOn(api), named.code(), visitor), TryCommand::describe);
    }

    private static String describe(Trial.Result result) {
        String answer = result.url() == null
                ? result.outcome()
                : "%s to %s (%s)".formatted(result.outcome(), result.url(), result.route());
        return result.skipped().stream()
                        .map(rule -> rule.name() + ": its " + rule.unmet() + " does not hold\n")
                        .collect(Collectors.joining())
                + answer;
    }
}
