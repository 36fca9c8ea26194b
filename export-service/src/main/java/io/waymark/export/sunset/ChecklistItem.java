package io.waymark.export.sunset;

import io.waymark.archive.answer.ArchivedSite;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a short domain's future.
 *
 * @param workspace null for a domain of the operator's
 * @param renewedBy who pays for the name from now on
 * @param repointBy by when its DNS is to lead elsewhere
 * @param staysHere the archive will be served from the same address, so DNS need not change
 * @param pointsAtUs null if DNS was not asked, or gave no answer
 * @param open what is left to do
 */
public record ChecklistItem(
        String domain,
        @Nullable String workspace,
        @Nullable String renewedBy,
        @Nullable LocalDate lapsesOn,
        @Nullable LocalDate repointBy,
        boolean staysHere,
        @Nullable Boolean pointsAtUs,
        @Nullable Instant checkedAt,
        List<String> open,
        boolean settled) {

    /** What the operator records. */
    @Schema(name = "ChecklistEntry")
    public record Entry(
            @Schema(examples = "The library's IT desk") String renewedBy,
            @Schema(examples = "2035-03-01") LocalDate lapsesOn,
            @Nullable LocalDate repointBy,
            boolean staysHere) {}

    /** An entry, and what DNS last said. */
    record Checked(Entry entry, @Nullable Boolean pointsAtUs, Instant at) {}

    static ChecklistItem of(ArchivedSite.Domain domain, @Nullable Checked checked, Instant now) {
        if (checked == null) {
            return new ChecklistItem(
                    domain.name(),
                    domain.workspace(),
                    null,
                    null,
                    null,
                    false,
                    null,
                    null,
                    List.of("Record who renews it, and when it lapses."),
                    false);
        }
        Entry entry = checked.entry();
        List<String> open = new ArrayList<>();
        if (!entry.lapsesOn().isAfter(LocalDate.ofInstant(now, ZoneOffset.UTC))) {
            open.add("It lapsed on " + entry.lapsesOn() + ". Renew it, and record the new date.");
        }
        if (!entry.staysHere() && !Objects.equals(checked.pointsAtUs(), false)) {
            open.add(
                    checked.pointsAtUs() == null
                            ? "DNS gave no answer, so it may still point at us."
                            : "It still points at us. Repoint it, or record that the archive will be served from the same address.");
        }
        return new ChecklistItem(
                domain.name(),
                domain.workspace(),
                entry.renewedBy(),
                entry.lapsesOn(),
                entry.repointBy(),
                entry.staysHere(),
                checked.pointsAtUs(),
                checked.at(),
                open,
                open.isEmpty());
    }
}
