package io.waymark.create.restore;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.link.LinkRow;
import io.waymark.core.url.DomainName;
import io.waymark.create.code.CodeLength;
import io.waymark.create.database.Database;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.Insertion;
import io.waymark.create.link.Link;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.LinkId;
import io.waymark.create.link.LinkInserts;
import io.waymark.platform.Site;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Brings an archive's table back. Each step is safe to repeat, and none overwrites another link. */
@Singleton
final class Restore {
    private static final String ADD_DOMAINS = """
            INSERT INTO short_domain (name, workspace, home_url, not_found_url)
            SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[]) ON CONFLICT DO NOTHING""";

    private final Database database;
    private final LinkInserts inserts;
    private final LinkChanges changes;
    private final CodeLength codeLength;
    private final Set<String> extraSchemes;
    private final String defaultDomain;
    private final Clock clock;

    Restore(
            Database database,
            LinkInserts inserts,
            LinkChanges changes,
            CodeLength codeLength,
            SiteSettings settings,
            Site site,
            Clock clock) {
        this.database = database;
        this.inserts = inserts;
        this.changes = changes;
        this.codeLength = codeLength;
        this.extraSchemes = settings.extraSchemes().orElse(Set.of());
        this.defaultDomain = site.defaultDomain();
        this.clock = clock;
    }

    /** The archive has forgotten the codes made after it. None of them is as long as the new ones. */
    Uni<Integer> lengthenCodes(int archivedLength) {
        Uni<Integer> known = archivedLength > 0 ? Uni.createFrom().item(archivedLength) : codeLength.current();
        return known.chain(length -> codeLength.growTo(length + 1));
    }

    Uni<Void> domains(List<RestoreResource.RestoredDomain> archived) {
        List<RestoreResource.RestoredDomain> domains = archived.stream()
                .filter(domain -> !domain.name().equals(defaultDomain))
                .toList();
        return database.query(
                        ADD_DOMAINS,
                        Tuple.of(
                                domains.stream()
                                        .map(domain -> DomainName.normalize(domain.name()))
                                        .toArray(String[]::new),
                                domains.stream()
                                        .map(RestoreResource.RestoredDomain::workspace)
                                        .toArray(String[]::new),
                                domains.stream()
                                        .map(domain -> RestoredRows.destination(domain.homeUrl(), extraSchemes))
                                        .toArray(String[]::new),
                                domains.stream()
                                        .map(domain -> RestoredRows.destination(domain.notFoundUrl(), extraSchemes))
                                        .toArray(String[]::new)))
                .replaceWithVoid();
    }

    Uni<RestoreResource.RestoredLinks> links(List<LinkRow> rows) {
        List<Link> archived = rows.stream()
                .map(row -> RestoredRows.toLink(row, extraSchemes, clock.instant()))
                .toList();
        return inserts.restore(archived).chain(placed -> settle(archived, placed));
    }

    private Uni<RestoreResource.RestoredLinks> settle(List<Link> archived, List<Insertion> placed) {
        Map<LinkId, Link> present = new LinkedHashMap<>();
        List<String> conflicts = new ArrayList<>();
        for (int i = 0; i < archived.size(); i++) {
            Link link = archived.get(i);
            if (placed.get(i).inserted()) {
                continue;
            }
            if (RestoredRows.areOneLink(link, placed.get(i).link())) {
                present.put(link.id(), link);
            } else {
                conflicts.add(link.domain() + "/" + link.code());
            }
        }
        long restored = placed.stream().filter(Insertion::inserted).count();
        return changes.apply(
                        List.copyOf(present.keySet()),
                        Actor.system("restore"),
                        stored -> RestoredRows.merge(requireNonNull(present.get(stored.id())), stored))
                .map(made -> made.stream().filter(Change::happened).count())
                .map(withdrawn ->
                        new RestoreResource.RestoredLinks(restored, withdrawn, present.size() - withdrawn, conflicts));
    }
}
