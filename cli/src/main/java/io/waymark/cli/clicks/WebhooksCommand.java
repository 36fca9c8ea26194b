package io.waymark.cli.clicks;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.webhook.WebhooksApi;
import io.waymark.contract.webhook.WebhooksApi.Delivery;
import io.waymark.contract.webhook.WebhooksApi.WebhookView;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "webhooks",
        description = "Has clicks and changes to links sent to your server.",
        footer = {
            "",
            "Example:",
            "  waymark webhooks create https://example.com/hooks/waymark --events clicks,link.created"
        })
public final class WebhooksCommand {
    @Command(description = "Makes a webhook, and prints its id and secret. The secret is never shown again.")
    void create(
            @Parameters(paramLabel = "URL") String url,
            @Option(
                            names = "--events",
                            required = true,
                            split = ",",
                            paramLabel = "EVENT",
                            description =
                                    "Any of link.created, link.changed, link.deleted, link.taken-down, clicks and campaign.first-clicks.")
                    List<String> events,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        output.print(
                api(server).create(new WebhooksApi.NewWebhook(url, events)), made -> made.id() + "  " + made.secret());
    }

    @Command(description = "Lists the workspace's webhooks.")
    void list(@Mixin Output output, @Mixin ServerOptions server) {
        api(server).list().webhooks().forEach(webhook -> output.print(webhook, WebhooksCommand::describe));
    }

    @Command(description = "Changes a webhook's address, or turns it off or on.")
    void edit(
            @Parameters(paramLabel = "ID") String id,
            @Option(names = "--url") @Nullable String url,
            @Option(names = "--enabled", negatable = true) @Nullable Boolean enabled,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        output.print(api(server).edit(id, new WebhooksApi.WebhookChange(url, enabled)), WebhooksCommand::describe);
    }

    @Command(description = "Shows the last 100 attempts, newest first.")
    void deliveries(@Parameters(paramLabel = "ID") String id, @Mixin Output output, @Mixin ServerOptions server) {
        api(server)
                .deliveries(id)
                .deliveries()
                .forEach(attempt -> output.print(attempt, WebhooksCommand::describeAttempt));
    }

    @Command(description = "Sends a test, and fails unless it is delivered.")
    int test(@Parameters(paramLabel = "ID") String id, @Mixin Output output, @Mixin ServerOptions server) {
        Delivery attempt = api(server).test(id);
        output.print(attempt, WebhooksCommand::describeAttempt);
        return (attempt.delivered() ? Exit.DONE : Exit.FAILED).code();
    }

    @Command(description = "Sends everything since a time again.")
    void replay(
            @Parameters(paramLabel = "ID") String id,
            @Option(
                            names = "--from",
                            required = true,
                            paramLabel = "TIME",
                            description = "Such as 2030-09-04T10:00:00Z.")
                    String from,
            @Mixin ServerOptions server) {
        api(server).replay(id, new WebhooksApi.Replay(from));
    }

    @Command(description = "Prints a new secret. The old one signs too, for one more day.")
    void rotate(@Parameters(paramLabel = "ID") String id, @Mixin Output output, @Mixin ServerOptions server) {
        output.print(api(server).rotate(id), rotated -> String.valueOf(rotated.secret()));
    }

    @Command(description = "Deletes a webhook.")
    void delete(@Parameters(paramLabel = "ID") String id, @Mixin ServerOptions server) {
        api(server).delete(id);
    }

    private static WebhooksApi api(ServerOptions server) {
        return server.connect().of(WebhooksApi.class);
    }

    private static String describe(WebhookView webhook) {
        String state = !webhook.enabled() ? "disabled" : webhook.failingSince() == null ? "active" : "failing";
        return "%s  %-8s  %s  %s".formatted(webhook.id(), state, webhook.url(), String.join(",", webhook.events()));
    }

    private static String describeAttempt(Delivery attempt) {
        return "%s  %-21s  %s  %,d ms  %s"
                .formatted(
                        attempt.at().truncatedTo(ChronoUnit.SECONDS),
                        attempt.type(),
                        requireNonNullElse(attempt.failure(), String.valueOf(attempt.status())),
                        attempt.millis(),
                        attempt.messageId());
    }
}
