package io.waymark.cli.sunset;

import com.google.common.collect.Streams;
import io.waymark.contract.archive.SunsetApi.ChecklistItem;
import io.waymark.contract.archive.SunsetApi.RetirementRun;
import io.waymark.contract.archive.SunsetApi.StagePreview;
import io.waymark.contract.archive.SunsetApi.SunsetStatus;
import java.util.List;
import java.util.stream.Stream;

/** The sunset's API answers, for reading. */
final class SunsetLines {
    private SunsetLines() {}

    static Stream<String> status(SunsetStatus sunset) {
        return Streams.concat(
                Stream.of("Stage: " + sunset.stage()),
                sunset.dates().entrySet().stream().map(date -> "  %-13s %s".formatted(date.getKey(), date.getValue())),
                sunset.notices().stream().map(notice -> notice.text()));
    }

    static Stream<String> preview(StagePreview preview) {
        return Stream.concat(texts("", preview.effects()), texts("Not yet: ", preview.obstacles()));
    }

    static Stream<String> domain(ChecklistItem item) {
        String renewal =
                item.renewedBy() != null ? ", renewed by " + item.renewedBy() + ", lapses on " + item.lapsesOn() : "";
        return Stream.concat(
                Stream.of(item.domain() + (item.settled() ? ": settled" : ": open") + renewal),
                texts("  ", item.open()));
    }

    static Stream<String> retirement(RetirementRun run) {
        String outcome = run.dryRun()
                ? "Nothing was changed: add --yes to retire them."
                : "They show a notice until " + run.endsAt() + ".";
        return Stream.concat(
                Stream.of("Idle: %,d of %,d links that are old enough. %s"
                        .formatted(run.idle(), run.examined(), outcome)),
                texts("  ", run.sample()));
    }

    private static Stream<String> texts(String prefix, List<String> list) {
        return list.stream().map(text -> prefix + text);
    }
}
