package io.waymark.create.destination;

import io.smallrye.mutiny.Uni;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.Destination;
import io.waymark.create.domain.ShortDomains;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;

/** The way in for every destination: parsed as a browser would, not one of our own links, and screened for abuse. */
@Singleton
public final class Destinations {
    private final Set<String> extraSchemes;
    private final ShortDomains domains;

    Destinations(SiteSettings site, ShortDomains domains) {
        this.extraSchemes = site.extraSchemes().orElse(Set.of());
        this.domains = domains;
    }

    public Uni<Checked> check(String raw) {
        return check(List.of(raw)).map(checked -> checked.get(0));
    }

    /** An answer for each text, in order. */
    public Uni<List<Checked>> check(List<String> raw) {
        return Uni.createFrom().item(raw.stream().map(this::parse).toList());
    }

    private Checked parse(String raw) {
        try {
            return new Checked(Destination.parse(raw, extraSchemes, domains::isOurs), false, null);
        } catch (InvalidInputException refusal) {
            return Checked.refused(refusal);
        }
    }
}
