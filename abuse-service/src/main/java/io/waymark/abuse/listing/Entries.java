package io.waymark.abuse.listing;

import static java.util.Objects.requireNonNullElse;

import io.waymark.abuse.audit.AuditLog;
import io.waymark.api.access.Caller;
import io.waymark.contract.abuse.ListsApi.EntryPage;
import io.waymark.contract.abuse.ListsApi.ListEntry;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.blocklist.CanonicalUrl;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.input.Page;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jspecify.annotations.Nullable;

/** The moderators' own blocklist and allowlist. A change is published before it is confirmed. */
@Singleton
public final class Entries {
    enum Kind {
        BLOCKLIST,
        ALLOWLIST
    }

    private final Jdbi database;
    private final Listings listings;
    private final Publisher publisher;
    private final AuditLog audit;

    Entries(Jdbi database, Listings listings, Publisher publisher, AuditLog audit) {
        this.database = database;
        this.listings = listings;
        this.publisher = publisher;
        this.audit = audit;
    }

    /** Adding a pattern again only renews its note. */
    ListEntry add(Kind kind, CanonicalUrl pattern, String note, Caller moderator) {
        String list = Policy.spelling(kind);
        if (pattern.expression().length() > 2_000) {
            throw new InvalidInputException(
                    "pattern", "The pattern is longer than 2,000 characters once it is percent-encoded.");
        }
        ListEntry added = database.inTransaction(sql -> {
            audit.add(moderator.subject(), list + "-add", pattern.expression(), note);
            listings.changed(sql);
            return sql.select("""
                            INSERT INTO entry (list, pattern, note, added_by) VALUES (?, ?, ?, ?)
                            ON CONFLICT (list, pattern) DO UPDATE SET note = excluded.note RETURNING *
                            """, list, pattern.expression(), note, moderator.subject())
                    .map(ConstructorMapper.of(ListEntry.class))
                    .one();
        });
        publisher.publish();
        return added;
    }

    void remove(Kind kind, long id, Caller moderator) {
        String list = Policy.spelling(kind);
        database.useTransaction(sql -> {
            listings.changed(sql);
            String pattern = sql.select("DELETE FROM entry WHERE list = ? AND id = ? RETURNING pattern", list, id)
                    .mapTo(String.class)
                    .findOne()
                    .orElseThrow(() -> ProblemType.NOT_FOUND
                            .with("The " + list + " has no entry " + id + ".")
                            .exception());
            audit.add(moderator.subject(), list + "-remove", pattern, "");
        });
        publisher.publish();
    }

    EntryPage page(Kind kind, @Nullable Long before, int size) {
        List<ListEntry> entries = database.withHandle(sql -> sql.select(
                        "SELECT * FROM entry WHERE list = ? AND id < ? ORDER BY id DESC LIMIT ?",
                        Policy.spelling(kind),
                        requireNonNullElse(before, Long.MAX_VALUE),
                        size + 1)
                .map(ConstructorMapper.of(ListEntry.class))
                .list());
        Page<ListEntry> page = Page.of(entries, size, ListEntry::id);
        return new EntryPage(page.items(), page.nextCursor());
    }
}
