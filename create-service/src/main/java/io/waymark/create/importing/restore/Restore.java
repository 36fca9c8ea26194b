package io.waymark.create.importing.restore;

import static java.util.Objects.requireNonNull;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.archive.ArchivesApi.RestoredDomain;
import io.waymark.contract.archive.ArchivesApi.RestoredLinks;
import io.waymark.core.link.ArchivedLink;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.DomainName;
import io.waymark.create.domain.BoundDomain;
import io.waymark.create.link.Actor;
import io.waymark.create.link.Change;
import io.waymark.create.link.Insertion;
import io.waymark.create.link.LinkChanges;
import io.waymark.create.link.LinkInserts;
import io.waymark.create.link.code.CodeLength;
import io.waymark.create.storage.Database;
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

    Uni<Void> domains(List<RestoredDomain> archived) {
        List<RestoredDomain> domains = archived.stream()
                .filter(domain -> !domain.name().equals(defaultDomain))
                .toList();
        return database.writeEntities(() -> Multi.createFrom()
                        .iterable(domains)
                        .onItem()
                        .transformToUniAndConcatenate(this::addIfFree)
                        .collect()
                        .last())
                .replaceWithVoid();
    }

    private Uni<Boolean> addIfFree(RestoredDomain domain) {
        String name = DomainName.normalize(domain.name());
        String homeUrl = RestoredRows.destination(domain.homeUrl(), extraSchemes);
        String notFoundUrl = RestoredRows.destination(domain.notFoundUrl(), extraSchemes);
        return BoundDomain.addIfFree(name)
                .call(added -> !added
                        ? Uni.createFrom().voidItem()
                        : BoundDomain.lock(name).invoke(row -> {
                            row.workspace = domain.workspace();
                            row.homeUrl = homeUrl;
                            row.notFoundUrl = notFoundUrl;
                        }));
    }

    Uni<RestoredLinks> links(List<ArchivedLink> rows) {
        List<Link> archived = rows.stream()
                .map(row -> RestoredRows.toLink(row, extraSchemes, clock.instant()))
                .toList();
        return inserts.restore(archived).chain(placed -> settle(archived, placed));
    }

    private Uni<RestoredLinks> settle(List<Link> archived, List<Insertion> placed) {
        Map<LinkName, Link> present = new LinkedHashMap<>();
        List<String> conflicts = new ArrayList<>();
        for (int i = 0; i < archived.size(); i++) {
            Link link = archived.get(i);
            if (placed.get(i).inserted()) {
                continue;
            }
            if (RestoredRows.areOneLink(link, placed.get(i).link())) {
                present.put(link.name(), link);
            } else {
                conflicts.add(link.name().toString());
            }
        }
        long restored = placed.stream().filter(Insertion::inserted).count();
        return changes.apply(
                        List.copyOf(present.keySet()),
                        Actor.system("restore"),
                        stored -> RestoredRows.merge(requireNonNull(present.get(stored.name())), stored))
                .map(made -> made.stream().filter(Change::happened).count())
                .map(withdrawn -> new RestoredLinks(restored, withdrawn, present.size() - withdrawn, conflicts));
    }
}
