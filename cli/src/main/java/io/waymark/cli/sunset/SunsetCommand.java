package io.waymark.cli.sunset;

import io.waymark.cli.archive.RemoteJobs;
import io.waymark.contract.archive.IdleRule;
import io.waymark.contract.archive.SunsetApi;
import io.waymark.contract.archive.SunsetApi.Announcement;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.archive.SunsetApi.StageChoice;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.SunsetStage;
import io.waymark.core.url.DomainName;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sunset",
        description = {
            "Shows or moves the stages of shutting down:",
            "active, no-new-links, read-only, archived, closed."
        },
        footer = {
            "%nTimes are RFC 3339, or dates, which begin at midnight UTC. Examples:",
            "  waymark sunset announce no-new-links=2031-01-01 read-only=2031-04-01",
            "  waymark sunset preview read-only",
            "  waymark sunset retire --idle-from 2026-01-01 --idle-to 2026-12-01 --ends 2031-06-01"
        })
public final class SunsetCommand implements Callable<Integer> {

    @Mixin
    private Session own;

    @Override
    public Integer call() {
        return own.print(own.api().status(), SunsetLines::status);
    }

    @Command(description = "Replaces the dates on which the stages to come begin by themselves.")
    int announce(
            @Mixin Session session, @Parameters(paramLabel = "STAGE=TIME", arity = "1..*") Map<String, String> dates) {
        Map<String, Instant> times = new LinkedHashMap<>();
        dates.forEach((stage, date) -> times.put(stage, time(stage, date)));
        return session.print(session.api().announce(new Announcement(times)), SunsetLines::status);
    }

    @Command(description = "Withdraws the announced dates.")
    int cancel(@Mixin Session session) {
        return session.print(session.api().announce(new Announcement(Map.of())), SunsetLines::status);
    }

    @Command(description = "Says what a stage would do, and what stands in its way.")
    int preview(@Mixin Session session, @Parameters(paramLabel = "STAGE") String stage) {
        return session.print(session.api().preview(SunsetStage.parse(stage).spelling()), SunsetLines::preview);
    }

    @Command(description = "Begins the next stage now, or goes back to an earlier one.")
    int move(
            @Mixin Session session,
            @Parameters(paramLabel = "STAGE") String stage,
            @Option(names = "--yes", description = "Confirm the last stage.") boolean confirmed) {
        if (SunsetStage.parse(stage) == SunsetStage.CLOSED && !confirmed) {
            throw new InvalidInputException(
                    "--yes", "There is no way back from closed. Read `waymark sunset preview closed`, then add --yes.");
        }
        return session.print(session.api().move(new StageChoice(stage)), SunsetLines::status);
    }

    @Command(description = "Counts idle links or, with --yes, gives them a notice page and an end date.")
    int retire(
            @Mixin Session session,
            @Option(
                            names = "--idle-from",
                            required = true,
                            paramLabel = "TIME",
                            description = "No person clicked from then...")
                    String from,
            @Option(names = "--idle-to", required = true, paramLabel = "TIME", description = "...until then.")
                    String to,
            @Option(names = "--ends", required = true, paramLabel = "TIME", description = "When they turn to gone.")
                    String ends,
            @Option(names = "--yes", description = "Retire them.") boolean confirmed)
            throws InterruptedException {
        IdleRule rule =
                new IdleRule(time("--idle-from", from), time("--idle-to", to), time("--ends", ends), !confirmed);
        SunsetApi api = session.api();
        return session.print(RemoteJobs.await(api.retire(rule), api::retirement), SunsetLines::retirement);
    }

    @Command(description = "Brings every retired link back.")
    int reinstate(@Mixin Session session) {
        return session.print(session.api().reinstate(), done -> Stream.of("Links brought back: " + done.links()));
    }

    @Command(description = "Lists what is left to do for each short domain.")
    int checklist(@Mixin Session session) {
        return session.print(
                session.api().checklist(), list -> list.domains().stream().flatMap(SunsetLines::domain));
    }

    @Command(description = "Records a domain's future, and asks DNS where it points.")
    int settle(
            @Mixin Session session,
            @Parameters(paramLabel = "DOMAIN") String domain,
            @Option(
                            names = "--renewed-by",
                            required = true,
                            paramLabel = "WHO",
                            description = "Who pays for the name from now on.")
                    String renewedBy,
            @Option(
                            names = "--lapses-on",
                            required = true,
                            paramLabel = "DATE",
                            description = "When its registration ends.")
                    LocalDate lapsesOn,
            @Option(names = "--repoint-by", paramLabel = "DATE", description = "The date in its owner's notice.")
                    @Nullable
                    LocalDate repointBy,
            @Option(names = "--stays-here", description = "The archive will be served from the same address.")
                    boolean staysHere) {
        ChecklistEntry entry = new ChecklistEntry(renewedBy, lapsesOn, repointBy, staysHere);
        return session.print(session.api().settle(DomainName.normalize(domain), entry), SunsetLines::domain);
    }

    private static Instant time(String field, String text) {
        try {
            return OffsetDateTime.parse(text.contains("T") ? text : text + "T00:00:00Z")
                    .toInstant();
        } catch (DateTimeParseException unreadable) {
            throw new InvalidInputException(
                    field, "'" + text + "' is not a date such as 2031-01-31, or a time such as 2031-01-31T12:00:00Z.");
        }
    }
}
