package io.waymark.create.destination;

import io.smallrye.mutiny.Uni;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.Destination;
import io.waymark.create.domain.ShortDomains;
import io.waymark.create.screening.Screening;
import io.waymark.create.screening.Verdict;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The way in for every destination: parsed as a browser would, not one of our own links, and screened for abuse. */
@Singleton
public final class Destinations {
    private final Set<String> extraSchemes;
    private final ShortDomains domains;
    private final Screening screening;

    Destinations(SiteSettings site, ShortDomains domains, Screening screening) {
        this.extraSchemes = site.extraSchemes().orElse(Set.of());
        this.domains = domains;
        this.screening = screening;
    }

    public Uni<Checked> check(String raw) {
        return check(List.of(raw)).map(checked -> checked.get(0));
    }

    /** An answer for each text, in order. */
    public Uni<List<Checked>> check(List<String> raw) {
        List<Checked> parsed = raw.stream().map(this::parse).toList();
        List<Destination> sound = parsed.stream()
                .flatMap(each -> Stream.ofNullable(each.destination()))
                .toList();
        return screening.check(sound).map(verdicts -> merge(parsed, verdicts.iterator()));
    }

    private Checked parse(String raw) {
        try {
            return new Checked(Destination.parseNew(raw, extraSchemes, domains::isOurs), false, null);
        } catch (InvalidInputException refusal) {
            return Checked.refused(refusal);
        }
    }

    private static List<Checked> merge(List<Checked> parsed, Iterator<Verdict> verdicts) {
        List<Checked> merged = new ArrayList<>(parsed.size());
        for (Checked each : parsed) {
            merged.add(each.destination() == null ? each : judged(each, verdicts.next()));
        }
        return merged;
    }

    private static Checked judged(Checked parsed, Verdict verdict) {
        String refusal = verdict.refusal();
        return refusal == null
                ? new Checked(parsed.destination(), verdict.unscanned(), null)
                : Checked.refused(new InvalidInputException("url", refusal));
    }
}
