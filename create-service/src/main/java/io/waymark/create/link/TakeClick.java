package io.waymark.create.link;

import com.google.common.base.Preconditions;
import com.google.common.base.Stopwatch;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.create.storage.Database;
import io.waymark.mapping.ClickLimits;
import io.waymark.platform.BoundedThreads;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Gives out the clicks of links with a limit. Its few threads bound the connections that a popular one can hold. */
@Singleton
public final class TakeClick implements ClickLimits {
    private static final Logger LOG = Logger.getLogger(TakeClick.class);

    private final Executor threads = BoundedThreads.of("click-counts", 3, 2_048);
    private final Database database;
    private final Links links;
    private final LinkChanges changes;

    TakeClick(Database database, Links links, LinkChanges changes) {
        this.database = database;
        this.links = links;
        this.changes = changes;
    }

    @Override
    public CompletableFuture<Boolean> take(LinkName name) {
        Stopwatch waited = Stopwatch.createStarted();
        return CompletableFuture.supplyAsync(
                        () -> {
                            // The visitor has had a 503 by now, and a click must not be used for nobody.
                            Preconditions.checkState(
                                    waited.elapsed().compareTo(PATIENCE) < 0, "The call waited too long.");
                            return links.find(name)
                                    .await()
                                    .indefinitely()
                                    .filter(this::takeFrom)
                                    .isPresent();
                        },
                        threads)
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private boolean takeFrom(Link link) {
        Long most = link.behaviour().maxClicks();
        if (most == null || link.behaviour().hasNoClicksLeft()) {
            // The redirect service's copy may predate the limit's removal, or the link's deletion.
            return most == null && link.url() != null;
        }
        Optional<Long> used = ClickCounts.take(database, link, most).await().indefinitely();
        if (used.orElse(most) >= most) {
            close(link, most);
        }
        return used.isPresent();
    }

    /** So that the link's pages, and every copy of it, say that it has ended. If this fails, the next visitor's call repeats it. */
    private void close(Link link, long most) {
        changes.apply(
                        List.of(link.name()),
                        Actor.system("click-limit"),
                        stored -> Objects.equals(stored.behaviour().maxClicks(), most)
                                ? ClickCounts.withUsed(stored, most)
                                : stored)
                .onFailure()
                .invoke(failure -> LOG.warnf("A link's last click could not be noted on it: %s", failure))
                .onFailure()
                .recoverWithNull()
                .await()
                .indefinitely();
    }
}
