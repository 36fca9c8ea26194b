package io.waymark.create.link;

import com.google.common.collect.Streams;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkKey;
import io.waymark.create.storage.SqlValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Keeps a spelling from reaching two links by way of slashes. A code with a slash belongs to the workspace that has its first
 * segment, and nothing lies beneath a link that forwards paths. These links have different keys, so the unique constraint can't
 * settle their races: a lock on the first segment does, held until the commit.
 */
final class PathRule {
    /** The first half of the advisory lock's key. */
    private static final int LOCK_SPACE = '/';

    /** Segments share this many locks, so that a large batch can't fill the server's lock table. */
    private static final int LOCKS = 32;

    private static final String LOCK = """
            SELECT count(CASE WHEN alone THEN pg_advisory_xact_lock($1, n) ELSE pg_advisory_xact_lock_shared($1, n) END)
            FROM unnest($2::int[], $3::boolean[]) AS wanted (n, alone)""";

    /** A digit 0 follows a slash in the column's order. */
    private static final String FIRST_BENEATH = """
            SELECT above.domain, beneath.folded FROM unnest($1::text[], $2::text[]) AS above (domain, folded),
            LATERAL (SELECT folded FROM nested_code
                WHERE domain = above.domain AND folded > above.folded || '/' AND folded < above.folded || '0'
                ORDER BY folded LIMIT 1) AS beneath""";

    /** Links by domain and folded code, with a slash between, so that those beneath one are its neighbours. */
    private final NavigableMap<String, List<Link>> known = new TreeMap<>();

    private PathRule() {}

    /**
     * By place in the list, the link that stands in the way. It may be an earlier one of the list.
     *
     * @param chosen whether a person picked the code; a generated one takes nobody's first segment on purpose
     */
    static Uni<Map<Integer, Link>> conflicts(SqlClient tx, List<Link> links, Predicate<Link> chosen) {
        Predicate<Link> concerned = chosen.or(PathRule::claimsPaths);
        List<Link> checked = links.stream().filter(concerned).toList();
        return checked.isEmpty()
                ? Uni.createFrom().item(Map.of())
                : lock(tx, checked).chain(() -> foretell(tx, links, concerned));
    }

    /** The same with no lock, for a dry run. */
    static Uni<Map<Integer, Link>> foretell(SqlClient client, List<Link> links, Predicate<Link> concerned) {
        return load(client, links.stream().filter(concerned).toList()).map(rule -> {
            Map<Integer, Link> conflicts = new HashMap<>();
            for (int i = 0; i < links.size(); i++) {
                Link link = links.get(i);
                Optional<Link> holder = concerned.test(link) ? rule.inTheWay(link) : Optional.empty();
                if (holder.isPresent()) {
                    conflicts.put(i, holder.get());
                } else if (concerned.test(link)) {
                    rule.add(link);
                }
            }
            return conflicts;
        });
    }

    /** Refuses to turn forwarding on above another link. */
    static Uni<Void> follow(SqlClient tx, List<Change> changes) {
        List<Link> forwarding = changes.stream()
                .filter(change -> change.after().behaviour().forwardPath()
                        && !change.before().behaviour().forwardPath())
                .map(Change::after)
                .toList();
        if (forwarding.isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        return lock(tx, forwarding)
                .chain(() -> load(tx, forwarding))
                .invoke(rule -> forwarding.forEach(link -> LinkInserts.CODE_TAKEN.throwIf(
                        rule.beneath(link.domain(), link.folded()).findAny().isPresent(),
                        "Other codes start with '" + link.code()
                                + "/', and forwarding paths would take their visitors.")))
                .replaceWithVoid();
    }

    static Uni<Void> record(SqlClient tx, List<Link> inserted) {
        List<Link> nested = inserted.stream()
                .filter(link -> ShortCode.isNested(link.code()))
                .toList();
        return nested.isEmpty()
                ? Uni.createFrom().voidItem()
                : tx.preparedQuery("INSERT INTO nested_code SELECT * FROM unnest($1::text[], $2::text[], $3::text[])")
                        .execute(Tuple.of(
                                SqlValues.texts(nested, Link::domain),
                                SqlValues.texts(nested, Link::folded),
                                SqlValues.texts(nested, Link::code)))
                        .replaceWithVoid();
    }

    private Optional<Link> inTheWay(Link link) {
        String first = ShortCode.firstSegment(link.folded());
        Stream<Link> owners = ShortCode.isNested(link.code()) && known.containsKey(link.domain() + "/" + first)
                ? at(link.domain(), first)
                : beneath(link.domain(), first).limit(1);
        return Streams.concat(
                        owners.filter(owner -> !owner.workspace().equals(link.workspace())),
                        ShortCode.ancestors(link.folded()).stream()
                                .flatMap(above -> at(link.domain(), above))
                                .filter(above -> above.behaviour().forwardPath()),
                        link.behaviour().forwardPath() ? beneath(link.domain(), link.folded()) : Stream.empty())
                .findFirst();
    }

    private Stream<Link> at(String domain, String folded) {
        return known.getOrDefault(domain + "/" + folded, List.of()).stream();
    }

    private Stream<Link> beneath(String domain, String folded) {
        return known.subMap(domain + "/" + folded + "/", domain + "/" + folded + "0").values().stream()
                .flatMap(List::stream);
    }

    private void add(Link link) {
        known.computeIfAbsent(link.domain() + "/" + link.folded(), key -> new ArrayList<>())
                .add(link);
    }

    private static boolean claimsPaths(Link link) {
        return link.behaviour().forwardPath() || ShortCode.isNested(link.code());
    }

    /** Reads the links above these, and the first beneath each and beneath its first segment. */
    private static Uni<PathRule> load(SqlClient client, List<Link> links) {
        Set<LinkKey> probes = new HashSet<>();
        Set<LinkKey> keys = new HashSet<>();
        for (Link link : links) {
            probes.add(new LinkKey(link.domain(), ShortCode.firstSegment(link.folded())));
            probes.add(link.key());
            ShortCode.ancestors(link.folded()).forEach(above -> keys.add(new LinkKey(link.domain(), above)));
        }
        return client.preparedQuery(FIRST_BENEATH)
                .execute(Tuple.of(SqlValues.texts(probes, LinkKey::domain), SqlValues.texts(probes, LinkKey::folded)))
                .invoke(rows -> rows.forEach(row -> keys.add(new LinkKey(row.getString(0), row.getString(1)))))
                .chain(() -> LinkTable.byKeys(client, keys))
                .map(rows -> {
                    PathRule rule = new PathRule();
                    rows.values().forEach(twins -> twins.forEach(rule::add));
                    return rule;
                });
    }

    /** In order, or two transactions would deadlock. Plain codes share their locks, and so never wait for each other. */
    private static Uni<Void> lock(SqlClient tx, List<Link> links) {
        Map<Integer, Boolean> locks = new TreeMap<>();
        links.forEach(link -> locks.merge(
                Math.floorMod((link.domain() + ShortCode.firstSegment(link.folded())).hashCode(), LOCKS),
                claimsPaths(link),
                Boolean::logicalOr));
        return tx.preparedQuery(LOCK)
                .execute(Tuple.of(LOCK_SPACE)
                        .addArrayOfInteger(locks.keySet().toArray(Integer[]::new))
                        .addArrayOfBoolean(locks.values().toArray(Boolean[]::new)))
                .replaceWithVoid();
    }
}
