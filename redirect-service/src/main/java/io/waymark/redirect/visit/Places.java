package io.waymark.redirect.visit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.waymark.core.input.InvalidInputException;
import io.waymark.platform.SiteSettings;
import io.waymark.platform.location.GeoFile;
import io.waymark.platform.location.LocationSettings;
import io.waymark.platform.location.Place;
import io.waymark.platform.location.WatchedFile;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Finds where an address is, for rules. Without a usable GeoIP file, every address is nowhere. */
@Singleton
final class Places {
    private static final Logger LOG = Logger.getLogger(Places.class);
    private static final int MOST_REMEMBERED = 20_000;

    private final Cache<InetAddress, Place> known = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_REMEMBERED)
            .build();
    private volatile @Nullable GeoFile file;

    @SuppressWarnings(
            "FutureReturnValueIgnored") // A watched file keeps its last good content, and logs its own faults.
    Places(LocationSettings location, SiteSettings site) {
        location.geoipDatabase().ifPresent(path -> {
            try {
                WatchedFile<GeoFile> watched =
                        new WatchedFile<>("WAYMARK_GEOIP_DATABASE", path, found -> GeoFile.open(found, site.dataDir()));
                use(watched.get());
                Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                                .setNameFormat("geoip")
                                .setDaemon(true)
                                .build())
                        .scheduleWithFixedDelay(() -> use(watched.get()), 5, 5, TimeUnit.SECONDS);
            } catch (InvalidInputException unusable) {
                // Release 1.0 needed the file only for analytics, and links must redirect without it.
                LOG.errorf("Until a restart, rules can't tell where a visitor is: %s", unusable.detail());
            }
        });
    }

    boolean areKnown() {
        return file != null;
    }

    Place of(InetAddress address) {
        GeoFile current = file;
        return current == null ? Place.NOWHERE : known.get(address, current::find);
    }

    private void use(GeoFile read) {
        if (!read.equals(file)) {
            file = read;
            known.invalidateAll();
        }
    }
}
