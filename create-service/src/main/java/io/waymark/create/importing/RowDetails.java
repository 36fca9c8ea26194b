package io.waymark.create.importing;

import com.google.common.base.CharMatcher;
import io.waymark.contract.problem.Problem;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.link.LinkFields;
import io.waymark.tabular.links.Cells;
import io.waymark.tabular.links.Dates;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import io.waymark.tabular.links.LinkSource;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The cells of a row that say nothing of where its link leads, or for whom. One that can't be used costs a warning, and never the link. */
final class RowDetails {
    private final ImportRow row;
    private final Consumer<String> warnings;

    RowDetails(ImportRow row, Consumer<String> warnings) {
        this.row = row;
        this.warnings = warnings;
    }

    /** Other shorteners copy a title from the page, as it is laid out there. */
    @Nullable
    String title() {
        String title = CharMatcher.javaIsoControl()
                .replaceFrom(row.get(ImportField.TITLE).replace("\r\n", " "), ' ');
        if (title.codePointCount(0, title.length()) <= LinkFields.LONGEST_TITLE) {
            return orLeftOut(() -> LinkFields.title(title)).orElse(null);
        }
        warnings.accept("The title was cut to " + LinkFields.LONGEST_TITLE + " characters.");
        return orLeftOut(() -> LinkFields.title(
                        title.substring(0, title.offsetByCodePoints(0, LinkFields.LONGEST_TITLE - 1)) + "…"))
                .orElse(null);
    }

    List<String> tags(LinkSource source) {
        String text = row.get(ImportField.TAGS);
        List<String> tags = Cells.list(text, source != LinkSource.DUB && text.contains("|") ? '|' : ',').stream()
                .distinct()
                .toList();
        if (tags.size() > LinkFields.MOST_TAGS) {
            warnings.accept("Only the first " + LinkFields.MOST_TAGS + " tags were kept.");
        }
        return tags.stream()
                .limit(LinkFields.MOST_TAGS)
                .flatMap(tag -> orLeftOut(() -> LinkFields.tags(List.of(tag)).get(0)).stream())
                .toList();
    }

    @Nullable
    String campaign() {
        return orLeftOut(() -> LinkFields.campaign(row.get(ImportField.CAMPAIGN)))
                .orElse(null);
    }

    @Nullable
    String externalId() {
        return orLeftOut(() -> LinkFields.externalId(row.get(ImportField.EXTERNAL_ID)))
                .orElse(null);
    }

    long clicks() {
        return orLeftOut(() -> Cells.count("clicks", row.get(ImportField.CLICKS)))
                .orElse(0L);
    }

    Optional<Boolean> flag(ImportField field) {
        return orLeftOut(() -> Cells.flag(row, field).orElse(null));
    }

    Instant createdAt(Dates.Order order, Instant now) {
        String cell = row.get(ImportField.CREATED_AT);
        return orLeftOut(() -> {
                    Instant time = cell.isEmpty() ? now : Dates.parse("createdAt", cell, order);
                    if (Dates.isStillToCome(time, now)) {
                        throw Cells.invalid("createdAt", cell, "is in the future.");
                    }
                    return time;
                })
                .orElse(now);
    }

    private <T> Optional<T> orLeftOut(Supplier<@Nullable T> cell) {
        try {
            return Optional.ofNullable(cell.get());
        } catch (InvalidInputException unusable) {
            warnings.accept(Problem.of(unusable).detail() + " The link is kept without it.");
            return Optional.empty();
        }
    }
}
