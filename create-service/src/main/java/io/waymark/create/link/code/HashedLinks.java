package io.waymark.create.link.code;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.create.link.InsertScope;
import io.waymark.create.link.Links;
import io.waymark.create.storage.Keyring;
import io.waymark.create.storage.SqlValues;
import jakarta.inject.Singleton;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The hash strategy: an equal request gets the earlier link. That is found through {@code hashed_link} and not by its code
 * alone, so that it is still found after a collision or once codes have grown.
 */
@Singleton
public final class HashedLinks {
    /** The update changes nothing, but locks the row: equal requests take turns. */
    private static final String LOCK = """
            INSERT INTO hashed_link (fingerprint) SELECT * FROM unnest($1::text[])
            ON CONFLICT (fingerprint) DO UPDATE SET code = hashed_link.code RETURNING fingerprint, code""";

    private static final String REMEMBER = """
            INSERT INTO hashed_link (fingerprint, code) SELECT * FROM unnest($1::text[], $2::text[])
            ON CONFLICT (fingerprint) DO UPDATE SET code = excluded.code""";

    /** What one link is made for: equal requests under a fingerprint, or else one request under its place in the list. */
    private record Want(String key, boolean shared, Draft draft) {}

    private final CodeIssuer issuer;
    private final CodeLength length;
    private final UrlHash hash;
    private final boolean hashing;

    HashedLinks(CodeIssuer issuer, CodeLength length, Keyring keyring, Plan plan) {
        this.issuer = issuer;
        this.length = length;
        this.hash = new UrlHash(keyring.hmac("hashed codes"));
        this.hashing = plan.policy().codeStrategy() == Policy.CodeStrategy.HASH;
    }

    public boolean mayServe(List<Draft> drafts) {
        return hashing && drafts.stream().anyMatch(Draft::mayShareALink);
    }

    /** In order: each draft's link, or nothing where its chosen code is taken. */
    public Uni<List<Optional<Link>>> issue(InsertScope scope, List<Draft> drafts) {
        List<Want> wants = IntStream.range(0, drafts.size())
                .mapToObj(i -> want(drafts.get(i), i))
                .toList();
        Map<String, Want> distinct = new LinkedHashMap<>();
        wants.forEach(want -> distinct.putIfAbsent(want.key(), want));
        return lock(scope.tx(), distinct)
                .chain(earlier -> Links.find(scope.tx(), earlier.values())
                        .chain(found -> reuseOrMake(scope, distinct.values(), earlier, found)))
                .map(links -> wants.stream()
                        .map(want -> Optional.ofNullable(links.get(want.key())))
                        .toList());
    }

    private Want want(Draft draft, int place) {
        return draft.mayShareALink()
                ? new Want(hash.fingerprint(draft), true, draft)
                : new Want("#" + place, false, draft);
    }

    /** The link last made for each fingerprint that has one. */
    private static Uni<Map<String, LinkName>> lock(SqlClient tx, Map<String, Want> wants) {
        String[] fingerprints = wants.values().stream()
                .filter(Want::shared)
                .map(Want::key)
                .sorted()
                .toArray(String[]::new);
        return tx.preparedQuery(LOCK)
                .execute(Tuple.tuple().addArrayOfString(fingerprints))
                .map(rows -> Streams.stream(rows)
                        .filter(row -> !row.getString(1).isEmpty())
                        .collect(Collectors.toMap(
                                row -> row.getString(0),
                                row -> new LinkName(
                                        requireNonNull(wants.get(row.getString(0)))
                                                .draft()
                                                .link()
                                                .domain(),
                                        row.getString(1)))));
    }

    private Uni<Map<String, Link>> reuseOrMake(
            InsertScope scope, Collection<Want> wants, Map<String, LinkName> earlier, Map<LinkName, Link> found) {
        Map<String, Link> links = new HashMap<>();
        for (Want want : wants) {
            Optional.ofNullable(earlier.get(want.key()))
                    .map(found::get)
                    .filter(want.draft()::isServedBy)
                    .ifPresent(link -> links.put(want.key(), link));
        }
        List<Want> fresh =
                wants.stream().filter(want -> !links.containsKey(want.key())).toList();
        int symbols = length.forAnother(fresh.size(), scope.workspaceState());
        return issuer.issue(
                        scope,
                        fresh.stream()
                                .map(want -> proposal(want, earlier.get(want.key()), symbols))
                                .toList())
                .invoke(placed -> IntStream.range(0, fresh.size())
                        .forEach(i -> placed.get(i)
                                .ifPresent(link -> links.put(fresh.get(i).key(), link))))
                .call(() ->
                        remember(scope.tx(), fresh.stream().filter(Want::shared).toList(), links))
                .replaceWith(links);
    }

    private Link proposal(Want want, @Nullable LinkName previous, int symbols) {
        Link link = want.draft().link();
        return want.shared()
                ? link.withCode(
                        ShortCode.of(hash.code(want.key(), previous == null ? "" : previous.code(), symbols)), true)
                : link;
    }

    private static Uni<RowSet<Row>> remember(SqlClient tx, List<Want> made, Map<String, Link> links) {
        return tx.preparedQuery(REMEMBER)
                .execute(Tuple.of(
                        SqlValues.texts(made, Want::key),
                        SqlValues.texts(
                                made,
                                want -> requireNonNull(links.get(want.key())).code())));
    }
}
