package io.waymark.create.importing;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.Problem;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.destination.Destinations;
import io.waymark.create.destination.Shorteners;
import io.waymark.create.link.Insertion;
import io.waymark.tabular.links.Address;
import io.waymark.tabular.links.Cells;
import io.waymark.tabular.links.ImportField;
import io.waymark.tabular.links.ImportRow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One import, a chunk of rows at a time. A dry run takes the same steps but for the insert, so its report is the real
 * one's. The look at the table only foretells: the insert settles a race.
 */
final class ImportRun {
    private record Arrival(ImportRow row, Link link, List<String> warnings) {}

    private final ImportOptions options;
    private final TargetDomains domains;
    private final RowReader reader;
    private final Destinations destinations;
    private final Namespace namespace;
    private final @Nullable Function<List<Link>, Uni<List<Insertion>>> inserts;
    private final Instant now;
    private final Findings findings = new Findings();

    /** With no {@code inserts} it is a dry run. */
    ImportRun(
            ImportOptions options,
            TargetDomains domains,
            RowReader reader,
            Destinations destinations,
            Namespace namespace,
            @Nullable Function<List<Link>, Uni<List<Insertion>>> inserts,
            Instant now) {
        this.options = options;
        this.domains = domains;
        this.reader = reader;
        this.destinations = destinations;
        this.namespace = namespace;
        this.inserts = inserts;
        this.now = now;
    }

    void take(List<ImportRow> rows) {
        Destinations.Checked checked = destinations
                .check(
                        rows.stream().map(row -> row.get(ImportField.URL)).toList(),
                        rows.stream()
                                .flatMap(RowReader::otherDestinations)
                                .distinct()
                                .toList(),
                        options.allowShorteners() ? Shorteners.ALLOWED : Shorteners.REFUSED_IN_IMPORT)
                .await()
                .indefinitely();
        List<Arrival> arrivals = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            arrivals.addAll(
                    read(rows.get(i), new RowReader.Targets(checked.own().get(i), checked.others())));
        }
        namespace.load(arrivals.stream().map(Arrival::link).toList());
        List<Arrival> fresh = new ArrayList<>();
        Map<Integer, Link> inTheirPaths =
                namespace.inTheirPaths(arrivals.stream().map(Arrival::link).toList());
        for (int i = 0; i < arrivals.size(); i++) {
            Arrival arrival = arrivals.get(i);
            if (inTheirPaths.containsKey(i)
                    && namespace.blocking(arrival.link()).isEmpty()) {
                yieldTo(CodeOwner.of(inTheirPaths.get(i)), arrival);
            } else if (reserve(arrival)) {
                fresh.add(arrival);
            }
        }
        if (inserts == null || fresh.isEmpty()) {
            fresh.forEach(this::arrived);
        } else {
            insert(inserts, fresh);
        }
        if (inserts != null) {
            namespace.forget();
        }
    }

    Findings findings() {
        return findings;
    }

    private List<Arrival> read(ImportRow row, RowReader.Targets targets) {
        if (row.fault() != null) {
            findings.fail(row, row.fault());
            return List.of();
        }
        Map<LinkName, Arrival> arrivals = new LinkedHashMap<>();
        try {
            for (Address address : Address.allOf(row, options.placement())) {
                admit(row, address).ifPresent(domain -> {
                    List<String> warnings =
                            new ArrayList<>(row.shortcut().stream().toList());
                    Link link = reader.read(row, domain, address.code(), targets, arrivals.isEmpty(), warnings::add);
                    arrivals.putIfAbsent(link.name(), new Arrival(row, link, warnings));
                });
            }
        } catch (InvalidInputException invalid) {
            fail(row, invalid);
        }
        return List.copyOf(arrivals.values());
    }

    /** A row's bit.ly address can't move, and that must not hold back its custom one. */
    private Optional<String> admit(ImportRow row, Address address) {
        try {
            return Optional.of(domains.admit(address));
        } catch (InvalidInputException refused) {
            fail(row, refused);
            return Optional.empty();
        }
    }

    private boolean reserve(Arrival arrival) {
        Link link = arrival.link();
        Optional<CodeOwner> holder = namespace.blocking(link);
        if (holder.isPresent()) {
            yieldTo(holder.get(), arrival);
            return false;
        }
        Optional<String> shadowed = namespace.shadowedBy(link);
        if (shadowed.isPresent()) {
            fail(
                    arrival.row(),
                    Cells.invalid(
                            "code",
                            link.code(),
                            "would take visitors from '" + shadowed.get() + "', which is another workspace's."));
            return false;
        }
        namespace.add(link);
        return true;
    }

    private void insert(Function<List<Link>, Uni<List<Insertion>>> table, List<Arrival> fresh) {
        List<Link> links = fresh.stream().map(Arrival::link).toList();
        List<Insertion> results = table.apply(links).await().indefinitely();
        for (int i = 0; i < fresh.size(); i++) {
            if (results.get(i).inserted()) {
                arrived(fresh.get(i));
            } else {
                yieldTo(CodeOwner.of(results.get(i).link()), fresh.get(i));
            }
        }
    }

    private void yieldTo(CodeOwner holder, Arrival arrival) {
        String objection = holder.objectionTo(arrival.link(), now);
        if (objection == null) {
            findings.unchanged();
            if (holder.isOpenAt(now) && !CodeOwner.of(arrival.link()).isOpenAt(now)) {
                findings.warn(
                        arrival.row(),
                        "It is open here, and closed in this file. An import never changes a link: disable it.");
            }
        } else {
            fail(arrival.row(), new InvalidInputException("code", objection));
        }
    }

    private void arrived(Arrival arrival) {
        findings.imported(arrival.row(), arrival.link(), arrival.warnings(), now);
    }

    private void fail(ImportRow row, InvalidInputException cause) {
        findings.fail(row, Problem.of(cause).detail());
    }
}
