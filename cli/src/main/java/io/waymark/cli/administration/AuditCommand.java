package io.waymark.cli.administration;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.CursorStream;
import io.waymark.cli.remote.Exit;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.administration.AuditApi;
import io.waymark.contract.administration.AuditApi.RecordPage;
import io.waymark.contract.administration.AuditApi.RecordedEvent;
import io.waymark.core.input.InvalidInputException;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "audit",
        description = "Shows who did what, newest first. With --stream it prints all events in order, for a SIEM.",
        footer = {
            "",
            "Examples:",
            "  waymark audit --subject go.example/menu",
            "  waymark audit --all --stream --follow --cursor-file audit.cursor --json"
        })
public final class AuditCommand implements Callable<Integer> {
    @Option(names = "--subject", description = "Only events about this: domain/code, a campaign, a domain or an id.")
    private @Nullable String subject;

    @Option(names = "--actor", description = "Only what this name or id did.")
    private @Nullable String actor;

    @Option(names = "--all", description = "Every workspace's. For operators, and keys with the audit scope.")
    private boolean all;

    @Option(
            names = "--limit",
            paramLabel = "N",
            defaultValue = "100",
            description = "How many to show without --stream. Default: 100.")
    private long limit;

    @Option(names = "--stream", description = "Oldest first, skipping and repeating nothing.")
    private boolean stream;

    @Mixin
    private CursorStream reader;

    @Mixin
    private Output output;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws IOException, InterruptedException {
        AuditApi api = (all ? server.connectAsOperator() : server.connect()).of(AuditApi.class);
        if (!stream && !reader.isAsked()) {
            Api.pages(cursor -> api.list(subject, actor, all, cursor), RecordPage::nextCursor)
                    .flatMap(page -> page.events().stream())
                    .limit(Math.max(0, limit))
                    .forEach(this::print);
        } else if (subject != null || actor != null) {
            throw new InvalidInputException(
                    subject == null ? "--actor" : "--subject", "A stream has every event. Leave this out.");
        } else {
            reader.run("0", cursor -> {
                RecordPage page = Api.retrying(() -> api.stream(all, cursor));
                page.events().forEach(this::print);
                return new CursorStream.Printed(
                        String.valueOf(page.nextCursor()), !page.events().isEmpty());
            });
        }
        return Exit.DONE.code();
    }

    private void print(RecordedEvent event) {
        output.print(
                event,
                each -> "%s  %-16s  %-18s  %s  %s"
                        .formatted(
                                each.at().truncatedTo(ChronoUnit.SECONDS),
                                each.actor(),
                                each.action(),
                                requireNonNullElse(each.subjectName(), each.subject()),
                                each.detail())
                        .strip());
    }
}
