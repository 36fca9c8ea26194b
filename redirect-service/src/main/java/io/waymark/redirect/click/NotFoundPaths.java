package io.waymark.redirect.click;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.waymark.core.click.NotFoundPath;
import io.waymark.core.code.ShortCode;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.policy.Plan;
import io.waymark.platform.Site;
import io.waymark.redirect.lookup.BackgroundCaches;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Counts the paths that reach no link, until the next batch. One source can bring only a few, so a scan can't crowd out a poster. */
@Singleton
public final class NotFoundPaths {
    private static final int LONGEST_PATH = 100;
    private static final int MOST_PATHS = 1_000;
    private static final int MOST_OF_A_DOMAIN = 100;
    private static final int VISITS_OF_A_SOURCE = 30;
    private static final int MOST_SOURCES = 20_000;

    private final boolean counting;
    private final String defaultDomain;
    private final BackgroundCaches caches;
    private final Map<String, Multiset<String>> byDomain = new HashMap<>();
    private final Cache<InetAddress, AtomicInteger> lastMinute = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_SOURCES)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private int paths;

    NotFoundPaths(Plan plan, Site site, BackgroundCaches caches) {
        this.counting = plan.countsClicks();
        this.defaultDomain = site.defaultDomain();
        this.caches = caches;
    }

    /** Only a path that could be made a code counts. {@code address} is null where visitors can't be told apart. */
    public void record(String domain, String path, @Nullable InetAddress address) {
        if (counting
                && path.length() <= LONGEST_PATH
                && !path.startsWith(".")
                && (domain.equals(defaultDomain) || caches.isBound(domain))
                && (address == null
                        || lastMinute
                                        .get(IpAddresses.source(address), first -> new AtomicInteger())
                                        .incrementAndGet()
                                <= VISITS_OF_A_SOURCE)
                && ShortCode.canExist(path)) {
            add(domain, ShortCode.normalize(path));
        }
    }

    private synchronized void add(String domain, String path) {
        Multiset<String> known = byDomain.computeIfAbsent(domain, first -> HashMultiset.create());
        if (known.contains(path)) {
            known.add(path);
        } else if (paths < MOST_PATHS && known.elementSet().size() < MOST_OF_A_DOMAIN) {
            known.add(path);
            paths++;
        }
    }

    synchronized List<NotFoundPath> drain() {
        List<NotFoundPath> all = new ArrayList<>();
        byDomain.forEach((domain, known) ->
                known.forEachEntry((path, visits) -> all.add(new NotFoundPath(domain, path, visits))));
        byDomain.clear();
        paths = 0;
        return all;
    }
}
