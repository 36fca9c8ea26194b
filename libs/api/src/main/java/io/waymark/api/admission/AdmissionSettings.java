package io.waymark.api.admission;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.smallrye.config.WithName;

/** How much one replica works on at once. */
@ConfigMapping(prefix = "waymark")
interface AdmissionSettings {
    /**
     * How many ordinary calls one replica runs at once. A workspace gets half at most. Each may hold a database connection,
     * so a higher value needs a larger pool, or withdrawals wait behind them.
     */
    @WithName("api.concurrency")
    @WithDefault("8")
    int apiConcurrency();

    /** How many imports one replica runs at once. A workspace gets half at most. Each holds its failed rows in memory. */
    @WithName("imports.concurrency")
    @WithDefault("2")
    int importsConcurrency();
}
