package io.waymark.abuse.scan;

import com.google.common.util.concurrent.RateLimiter;
import io.quarkus.runtime.StartupEvent;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Position;
import io.waymark.abuse.listing.Listing;
import io.waymark.abuse.listing.Listings;
import io.waymark.contract.abuse.ListsApi.RescanState;
import io.waymark.core.link.Link;
import io.waymark.worker.JobQueue;
import io.waymark.worker.Workers;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;

/**
 * Passes over all links: a quick one against the lists whenever they change, and a slow one that spends what Web
 * Risk quota nothing else wants. Each page is a transaction on the pass's row, so a restart resumes. A change during a pass doesn't restart it, or a busy feed would keep it from ever reaching the end.
 */
@Singleton
public final class Rescans {
    private static final String TASK = "rescan";
    private static final String LISTS = "lists";
    private static final String WEB_RISK = "web-risk";
    private static final int PAGE = 10_000;
    private static final int WEB_RISK_PAGE = 20;
    private static final double RESERVED_QUOTA = 0.75;

    private final Jdbi database;
    private final Links links;
    private final Listings listings;
    private final LinkScanner scanner;
    private final ScanSettings settings;
    private final JobQueue queue;

    Rescans(Jdbi database, Links links, Listings listings, LinkScanner scanner, ScanSettings settings, JobQueue queue) {
        this.database = database;
        this.links = links;
        this.listings = listings;
        this.scanner = scanner;
        this.settings = settings;
        this.queue = queue;
    }

    void start(@Observes StartupEvent start, Workers workers) {
        RateLimiter pace = RateLimiter.create(settings.linksPerSecond());
        int page = Math.min(PAGE, settings.linksPerSecond());
        queue.serve(
                TASK,
                Duration.ofSeconds(5),
                () -> begunIfDue(LISTS, listings.current().revision()),
                pass -> {
                    // With nothing listed, a page of no links ends the pass.
                    if (advance(
                            pass,
                            () -> listings.current().merged().isEmpty() ? 0 : page,
                            found -> scanner.againstLists(found, TASK))) {
                        pace.acquire(page);
                    }
                });
        if (scanner.webRisk().isOn()) {
            workers.every("patrol", Duration.ofSeconds(5), () -> queue.tryRun("patrol", this::patrol));
        }
    }

    void listsChanged(@Observes Listing published) {
        queue.wake(TASK);
    }

    void request() {
        database.useHandle(sql -> sql.execute("UPDATE rescan SET revision = -1 WHERE name = ?", LISTS));
        queue.wake(TASK);
    }

    RescanState state() {
        return database.withHandle(sql -> sql.select("""
                        SELECT checked, changed, started_at, finished_at, finished_at IS NOT NULL AND rescan.revision = list_state.revision AS done
                        FROM rescan, list_state WHERE name = ?
                        """, LISTS)
                .map(ConstructorMapper.of(RescanState.class))
                .one());
    }

    private void patrol() {
        int spare = Math.min(scanner.webRisk().spare(RESERVED_QUOTA), WEB_RISK_PAGE);
        if (!begunIfDue(WEB_RISK, 0).isEmpty() && spare > 0) {
            advance(WEB_RISK, () -> spare, found -> scanner.thoroughly(found, "patrol"));
        }
    }

    /** The pass, if it is under way. */
    private List<String> begunIfDue(String pass, long revision) {
        database.useHandle(sql ->
                sql.execute("""
                UPDATE rescan
                SET revision = ?, after_domain = '', after_folded = '', after_slot = '', checked = 0, changed = 0, started_at = now(), finished_at = NULL
                WHERE name = ? AND finished_at IS NOT NULL AND (revision < ? OR started_at <= now() - ? * interval '1 millisecond')
                """, revision, pass, revision, settings.interval().toMillis()));
        return database.withHandle(
                sql -> sql.select("SELECT name FROM rescan WHERE name = ? AND finished_at IS NULL", pass)
                        .mapTo(String.class)
                        .list());
    }

    /** Returns whether links are left. The size is asked under the lock: another replica may just have begun the pass. */
    private boolean advance(String pass, IntSupplier pageSize, Function<List<Link>, LinkScanner.Outcome> scan) {
        return database.inTransaction(sql -> {
            Optional<Position> from = sql.select(
                            "SELECT * FROM rescan WHERE name = ? AND finished_at IS NULL FOR UPDATE", pass)
                    .map(ConstructorMapper.of(Position.class))
                    .findOne();
            if (from.isEmpty()) {
                return false;
            }
            int limit = pageSize.getAsInt();
            Links.Page next = links.after(from.get(), null, limit);
            List<Link> page = next.links();
            boolean more = !page.isEmpty() && page.size() == limit;
            int disabled = scan.apply(page).disabled();
            Position to = next.end();
            sql.execute("""
                    UPDATE rescan
                    SET after_domain = ?, after_folded = ?, after_slot = ?, checked = checked + ?, changed = changed + ?,
                        finished_at = CASE WHEN NOT ? THEN clock_timestamp() END
                    WHERE name = ?
                    """, to.afterDomain(), to.afterFolded(), to.afterSlot(), page.size(), disabled, more, pass);
            return more;
        });
    }
}
