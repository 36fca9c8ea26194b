package io.waymark.create.storage;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.config.MeterFilter;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/**
 * Drops the reactive client's gauges. Each connection registers them under the same name, so they would show the first
 * connection alone.
 */
@Singleton
final class ConnectionGauges {
    @Produces
    @Singleton
    MeterFilter drop() {
        return MeterFilter.deny(
                meter -> meter.getType() == Meter.Type.GAUGE && meter.getName().startsWith("postgresql."));
    }
}
