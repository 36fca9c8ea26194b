package io.waymark.create.link.creation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.mutiny.sqlclient.Row;
import io.vertx.mutiny.sqlclient.RowSet;
import io.vertx.mutiny.sqlclient.SqlClient;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.link.Links;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.SqlValues;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Remembers what a request with a key came to, in the transaction that made its links: after a crash there are both or
 * neither. It keeps codes and not links, so a replay shows them as they are now, and a deletion leaves nothing here.
 */
@Singleton
final class Idempotency {
    private static final ProblemType REUSED =
            new ProblemType(422, "idempotency-key-reused", "The key was used for another request");
    private static final Duration KEPT = Duration.ofHours(24);
    private static final ObjectMapper JSON =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);
    private static final TypeReference<List<CreationItem<LinkName>>> OUTCOME = new TypeReference<>() {};

    private final Database database;

    Idempotency(Database database) {
        this.database = database;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        workers.drain("idempotency", Duration.ofMinutes(1), this::forgetSome);
    }

    Uni<Optional<List<CreationItem<Link>>>> earlier(IdempotencyKey key) {
        return database.read(client -> replay(client, key));
    }

    /** Does the work unless a request with the key has. One that is still in flight is waited for. */
    Uni<List<CreationItem<Link>>> once(SqlClient tx, IdempotencyKey key, Supplier<Uni<List<CreationItem<Link>>>> work) {
        return tx.preparedQuery(
                        "INSERT INTO idempotent_request (key_hash, body_hash) VALUES ($1, $2) ON CONFLICT DO NOTHING")
                .execute(Tuple.of(key.keyHash(), key.bodyHash()))
                .chain(claim -> claim.rowCount() == 1
                        ? work.get().call(outcome -> keep(tx, key, outcome))
                        : replay(tx, key).map(Optional::orElseThrow));
    }

    /** Waits for the outcome of a request with the key, and fails with the refusal if there is none. */
    Uni<List<CreationItem<Link>>> inFlightOr(IdempotencyKey key, Throwable refusal) {
        return database.transaction(tx -> once(tx, key, () -> Uni.createFrom().failure(refusal)));
    }

    private static Uni<RowSet<Row>> keep(SqlClient tx, IdempotencyKey key, List<CreationItem<Link>> outcome) {
        try {
            byte[] encoded = JSON.writeValueAsBytes(
                    outcome.stream().map(item -> item.map(Link::name)).toList());
            return tx.preparedQuery("UPDATE idempotent_request SET outcome = $2 WHERE key_hash = $1")
                    .execute(Tuple.of(key.keyHash(), Buffer.buffer(encoded)));
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static Uni<Optional<List<CreationItem<Link>>>> replay(SqlClient client, IdempotencyKey key) {
        return client.preparedQuery("SELECT body_hash, outcome FROM idempotent_request WHERE key_hash = $1")
                .execute(Tuple.of(key.keyHash()))
                .map(rows -> SqlValues.first(rows, row -> outcomeOf(row, key)))
                .chain(kept -> kept.isEmpty()
                        ? Uni.createFrom().item(Optional.<List<CreationItem<Link>>>empty())
                        : asTheyAreNow(client, kept.get()).map(Optional::of));
    }

    private static List<CreationItem<LinkName>> outcomeOf(Row row, IdempotencyKey key) {
        if (!row.getString(0).equals(key.bodyHash())) {
            throw REUSED.at(
                            IdempotencyKey.HEADER,
                            "This key was used with another body. Give each request a key of its own.")
                    .exception();
        }
        try {
            return JSON.readValue(row.getDelegate().getBuffer(1).getBytes(), OUTCOME);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Uni<List<CreationItem<Link>>> asTheyAreNow(SqlClient client, List<CreationItem<LinkName>> kept) {
        return Links.find(client, CreationItem.sound(kept))
                .map(links -> kept.stream()
                        .map(item -> item.map(id -> requireNonNull(links.get(id))))
                        .toList());
    }

    private boolean forgetSome() {
        String sql = """
                DELETE FROM idempotent_request WHERE key_hash = ANY (ARRAY(
                    SELECT key_hash FROM idempotent_request WHERE created_at < now() - make_interval(secs => $1) LIMIT 200))""";
        return database.queryAndWait(sql, (double) KEPT.toSeconds()).rowCount() > 0;
    }
}
