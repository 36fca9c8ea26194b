package io.waymark.create.destination;

import io.smallrye.mutiny.Uni;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.Destination;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The way in for every destination: parsed as a browser would, not one of our own links, and screened for abuse. */
@Singleton
public final class Destinations {
    private final Set<String> extraSchemes;
    private final ShortHosts domains;
    private final Screening screening;

    Destinations(SiteSettings site, ShortHosts domains, Screening screening) {
        this.extraSchemes = site.extraSchemes().orElse(Set.of());
        this.domains = domains;
        this.screening = screening;
    }

    public Uni<CheckedDestination> check(String raw) {
        return screen(List.of(raw), Shorteners.REFUSED).map(checked -> checked.get(0));
    }

    /** An answer for each text, in order. */
    private Uni<List<CheckedDestination>> screen(List<String> raw, Shorteners shorteners) {
        List<CheckedDestination> parsed = raw.stream().map(this::parse).toList();
        List<Destination> sound = parsed.stream()
                .flatMap(each -> Stream.ofNullable(each.destination()))
                .toList();
        return screening.check(sound, shorteners).map(verdicts -> merge(parsed, verdicts.iterator()));
    }

    /** The answers for links' own destinations, in order, and for those of their behaviours, by text. */
    public record Checked(List<CheckedDestination> own, Map<String, CheckedDestination> others) {}

    /** In one round, so that they share the limit on online lookups. */
    public Uni<Checked> check(List<String> own, List<String> others) {
        return check(own, others, Shorteners.REFUSED);
    }

    public Uni<Checked> check(List<String> own, List<String> others, Shorteners shorteners) {
        return screen(
                        others.isEmpty()
                                ? own
                                : Stream.concat(own.stream(), others.stream()).toList(),
                        shorteners)
                .map(all -> {
                    Map<String, CheckedDestination> byText = new HashMap<>();
                    for (int i = 0; i < others.size(); i++) {
                        byText.put(others.get(i), all.get(own.size() + i));
                    }
                    return new Checked(all.subList(0, own.size()), byText);
                });
    }

    private CheckedDestination parse(String raw) {
        try {
            return new CheckedDestination(Destination.parseNew(raw, extraSchemes, domains::isOurs), false, null);
        } catch (InvalidInputException refusal) {
            return CheckedDestination.refused(refusal);
        }
    }

    private static List<CheckedDestination> merge(List<CheckedDestination> parsed, Iterator<Verdict> verdicts) {
        List<CheckedDestination> merged = new ArrayList<>(parsed.size());
        for (CheckedDestination each : parsed) {
            merged.add(each.destination() == null ? each : judged(each, verdicts.next()));
        }
        return merged;
    }

    private static CheckedDestination judged(CheckedDestination parsed, Verdict verdict) {
        String refusal = verdict.refusal();
        return refusal == null
                ? new CheckedDestination(parsed.destination(), verdict.unscanned(), null)
                : CheckedDestination.refused(new InvalidInputException("url", refusal));
    }
}
