package io.waymark.server.database;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.worker.Databases;
import jakarta.enterprise.context.Dependent;
import jakarta.enterprise.inject.Produces;
import jakarta.enterprise.inject.spi.InjectionPoint;
import jakarta.inject.Singleton;
import java.util.Map;
import org.jdbi.v3.core.Jdbi;

/** A service's classes ask for "the" database, as they do in a process of their own, and get their service's. */
@Singleton
final class ServiceDatabases {
    private final Jdbi mapping;
    private final Map<String, Jdbi> byService;

    ServiceDatabases(
            AgroalDataSource mapping,
            @DataSource("analytics") AgroalDataSource analytics,
            @DataSource("abuse") AgroalDataSource abuse,
            @DataSource("export") AgroalDataSource export) {
        this.mapping = Databases.jdbi(mapping);
        this.byService = Map.of(
                "analytics",
                Databases.jdbi(analytics),
                "abuse",
                Databases.jdbi(abuse),
                "export",
                Databases.jdbi(export));
    }

    /** The libraries' classes, of which there is one for all services, get the mapping database. */
    @Produces
    @Dependent
    Jdbi of(InjectionPoint asking) {
        String module = asking.getMember().getDeclaringClass().getName().split("\\.")[2];
        return byService.getOrDefault(module, mapping);
    }
}
