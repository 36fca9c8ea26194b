package io.waymark.platform;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jboss.logging.Logger;

/** Reports how far this machine's clock is from the database's, in a metric and, when it is far, in the log. */
@Singleton
public final class ClockSkew {
    private static final Logger LOG = Logger.getLogger(ClockSkew.class);
    /** The alert WaymarkClockSkew has the same limit. */
    private static final Duration FAR = Duration.ofSeconds(10);

    private volatile double seconds = Double.NaN;
    private boolean far;

    ClockSkew(MeterRegistry meters) {
        Gauge.builder("waymark.clock.skew.seconds", () -> seconds).register(meters);
    }

    public synchronized void compareWith(Instant databaseTime) {
        Duration skew = Duration.between(databaseTime, Instant.now());
        seconds = skew.toMillis() / 1000.0;
        boolean wasFar = far;
        far = skew.abs().compareTo(FAR) > 0;
        if (far && !wasFar) {
            LOG.warnf(
                    "This machine's clock is %d s %s the database's, which says %s. The service goes by the database,"
                            + " but logins and certificates are checked against the machine. Correct the wrong clock.",
                    Math.round(Math.abs(seconds)),
                    skew.isNegative() ? "behind" : "ahead of",
                    databaseTime.truncatedTo(ChronoUnit.SECONDS));
        } else if (wasFar && !far) {
            LOG.info("This machine's clock agrees with the database's again");
        }
    }
}
