package io.waymark.server.database;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.flyway.FlywayDataSource;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.ConfigProvider;

/** A restore first takes each database only as far as its backup's version. The next start does the rest. */
@Singleton
final class MigrationTargets {
    @Produces
    @Singleton
    FlywayConfigurationCustomizer mapping() {
        return targetOf("mapping");
    }

    @Produces
    @Singleton
    @FlywayDataSource("analytics")
    FlywayConfigurationCustomizer analytics() {
        return targetOf("analytics");
    }

    @Produces
    @Singleton
    @FlywayDataSource("abuse")
    FlywayConfigurationCustomizer abuse() {
        return targetOf("abuse");
    }

    @Produces
    @Singleton
    @FlywayDataSource("export")
    FlywayConfigurationCustomizer export() {
        return targetOf("export");
    }

    private static FlywayConfigurationCustomizer targetOf(String database) {
        return flyway -> ConfigProvider.getConfig()
                .getOptionalValue("migration.target." + database, String.class)
                .ifPresent(flyway::target);
    }
}
