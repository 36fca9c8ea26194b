package io.waymark.export.mapping;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.archive.answer.ArchivedSite;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import io.waymark.worker.Databases;
import jakarta.inject.Singleton;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.SqlStatements;

/** Reads what the mapping database holds beside links. */
@Singleton
public final class Installation {
    private final Jdbi database;
    private final Site site;

    Installation(@DataSource("export-mapping") AgroalDataSource mapping, Site site) {
        this.database =
                Databases.jdbi(mapping).configure(SqlStatements.class, statements -> statements.setQueryTimeout(10));
        this.site = site;
    }

    /** Every short domain, the default one too. */
    public List<ArchivedSite.Domain> domains() {
        List<ArchivedSite.Domain> domains = new ArrayList<>(database.withHandle(session -> session.createQuery(
                        "SELECT name, workspace, home_url, not_found_url FROM short_domain ORDER BY name")
                .map((row, context) ->
                        new ArchivedSite.Domain(row.getString(1), row.getString(2), row.getString(3), row.getString(4)))
                .list()));
        if (domains.stream().noneMatch(domain -> domain.name().equals(site.defaultDomain()))) {
            domains.add(0, new ArchivedSite.Domain(site.defaultDomain(), null, null, null));
        }
        return domains;
    }

    public Optional<ArchivedSite.Domain> domain(String name) {
        String normalized = DomainName.normalize(name);
        return domains().stream()
                .filter(domain -> domain.name().equals(normalized))
                .findFirst();
    }

    public Blocklist blocklist() {
        return Blocklist.read(
                database.withHandle(session -> session.createQuery("SELECT content FROM blocklist_snapshot")
                        .mapTo(byte[].class)
                        .one()));
    }

    /** At least the length of every generated code; zero if there is none. */
    public int codeLength() {
        return database.withHandle(session -> session.createQuery("SELECT coalesce(code_length, 0) FROM installation")
                .mapTo(Integer.class)
                .one());
    }

    public Sunset sunset() {
        List<Map<String, Object>> rows = database.withHandle(session -> session.createQuery(
                        "SELECT sunset_stage, stage, begins_at FROM installation LEFT JOIN sunset_date ON true")
                .mapToMap()
                .list());
        Map<SunsetStage, Instant> dates = new EnumMap<>(SunsetStage.class);
        for (Map<String, Object> row : rows) {
            if (row.get("stage") instanceof String stage && row.get("begins_at") instanceof Timestamp date) {
                dates.put(SunsetStage.parse(stage), date.toInstant());
            }
        }
        return new Sunset(SunsetStage.parse(String.valueOf(rows.get(0).get("sunset_stage"))), dates);
    }
}
