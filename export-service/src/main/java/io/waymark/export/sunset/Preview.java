package io.waymark.export.sunset;

import io.waymark.contract.archive.SunsetApi.ChecklistItem;
import io.waymark.contract.archive.SunsetApi.StagePreview;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Works out what moving to a stage would do, and what stands in its way. */
final class Preview {
    private Preview() {}

    /** What the last stages depend on. Each is looked up only if it matters. */
    record Facts(
            Predicate<Instant> hasArchiveSince,
            Supplier<List<ChecklistItem>> checklist,
            LongSupplier linksOnNotice,
            BooleanSupplier retiring) {}

    static StagePreview of(Sunset sunset, SunsetStage target, Facts facts) {
        return new StagePreview(
                target.spelling(),
                effectsOf(target),
                target == sunset.stage() ? List.of() : obstacles(sunset, target, facts),
                target != SunsetStage.CLOSED);
    }

    private static List<String> obstacles(Sunset sunset, SunsetStage target, Facts facts) {
        if (sunset.stage() == SunsetStage.CLOSED) {
            return List.of("The installation is closed, and there is no way back but a restore.");
        }
        if (!target.isAfter(sunset.stage())) {
            return List.of();
        }
        List<String> obstacles = new ArrayList<>();
        SunsetStage next = sunset.stage().later().get(0);
        if (target != next) {
            obstacles.add("The stage " + next.spelling() + " comes first.");
        }
        if (target.isAfter(SunsetStage.READ_ONLY) && !hasFinalArchive(sunset, facts)) {
            obstacles.add(
                    "No archive has been kept since links became read-only that can serve every link. Write one as nginx, caddy or table, with `waymark archive keep`.");
        }
        if (target == SunsetStage.CLOSED) {
            facts.checklist()
                    .get()
                    .forEach(item -> item.open().forEach(open -> obstacles.add(item.domain() + ": " + open)));
            long onNotice = facts.linksOnNotice().getAsLong();
            if (onNotice > 0) {
                obstacles.add("Links that are being retired have not reached their end date: " + onNotice + ".");
            }
            if (facts.retiring().getAsBoolean()) {
                obstacles.add("A retirement is still running.");
            }
        }
        return obstacles;
    }

    static boolean hasFinalArchive(Sunset sunset, Facts facts) {
        return sunset.stage().isAfter(SunsetStage.NO_NEW_LINKS)
                && facts.hasArchiveSince().test(sunset.dates().getOrDefault(SunsetStage.READ_ONLY, Instant.MIN));
    }

    private static List<String> effectsOf(SunsetStage stage) {
        return switch (stage) {
            case ACTIVE -> List.of("Links can be made and changed as usual. Announced dates are withdrawn.");
            case NO_NEW_LINKS ->
                List.of("No link can be made or imported.", "Existing links redirect, and can be changed.");
            case READ_ONLY ->
                List.of(
                        "No link can be made, edited or enabled.",
                        "Links redirect. Takedowns and deletions still work.");
            case ARCHIVED ->
                List.of(
                        "As read-only, with an archive kept of the final table.",
                        "This is the time to serve the archive and repoint DNS.");
            case CLOSED ->
                List.of(
                        "The destinations of retired links are wiped, and a last archive is written.",
                        "The other links redirect until you stop the services.",
                        "There is no way back.");
        };
    }
}
