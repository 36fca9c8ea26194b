package io.waymark.abuse.link;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.api.problem.ProblemException;
import io.waymark.api.problem.ProblemType;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import io.waymark.worker.Databases;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;

/** Reads the link table. */
@Singleton
public final class Links {
    private static final String SELECT = """
            SELECT domain, folded, slot, code, case_sensitive, workspace, url, cleared, disabled_by, disabled_reason, blocks,
                CASE WHEN status = 'active' AND least(expires_at, retires_at) <= now() THEN 'expired' ELSE status END AS status
            FROM link
            """;
    private static final String AFTER =
            "(domain, folded, slot) > (:afterDomain, :afterFolded, :afterSlot) ORDER BY domain, folded, slot LIMIT :limit";

    private final Jdbi database;
    private final Site site;

    Links(@DataSource("mapping") AgroalDataSource mapping, Site site) {
        this.database = Databases.jdbi(mapping);
        this.site = site;
    }

    /** The link that a visitor would reach by this spelling. */
    public Optional<StoredLink> find(String domain, String spelling) {
        if (!ShortCode.canExist(spelling)) {
            return Optional.empty();
        }
        String code = ShortCode.normalize(spelling);
        return sharingKeys(domain, List.of(code)).stream()
                .filter(link -> !link.caseSensitive() || link.code().equals(code))
                .findFirst();
    }

    public StoredLink require(String domain, String spelling) {
        return find(DomainName.normalize(domain), spelling).orElseThrow(Links::notFound);
    }

    public static ProblemException notFound() {
        return ProblemType.NOT_FOUND.with("There is no such link.").exception();
    }

    public List<StoredLink> named(Collection<LinkName> names) {
        Map<String, Set<String>> codes = names.stream()
                .collect(Collectors.groupingBy(
                        LinkName::domain, Collectors.mapping(LinkName::code, Collectors.toSet())));
        return codes.entrySet().stream()
                .flatMap(domain -> sharingKeys(domain.getKey(), domain.getValue()).stream()
                        .filter(link -> domain.getValue().contains(link.code())))
                .toList();
    }

    /** The next links in key order. */
    public List<StoredLink> after(Position position, int limit) {
        return select("WHERE " + AFTER, query -> query.bindMethods(position).bind("limit", limit));
    }

    public List<StoredLink> ofWorkspaceAfter(String workspace, Position position, int limit) {
        return select(
                "WHERE workspace = :workspace AND " + AFTER,
                query ->
                        query.bindMethods(position).bind("workspace", workspace).bind("limit", limit));
    }

    /** Newest first: a phishing link does its harm in its first hours. */
    public List<StoredLink> unscanned(int limit) {
        return select(
                "WHERE unscanned_since IS NOT NULL AND url IS NOT NULL ORDER BY unscanned_since DESC LIMIT :limit",
                query -> query.bind("limit", limit));
    }

    /** Every short domain, the default one first. */
    public Set<String> domains() {
        Set<String> domains = new LinkedHashSet<>(List.of(site.defaultDomain()));
        domains.addAll(database.withHandle(sql -> sql.select("SELECT name FROM short_domain ORDER BY name")
                .mapTo(String.class)
                .list()));
        return domains;
    }

    public boolean isShortDomain(String domain) {
        return domain.equals(site.defaultDomain())
                || database.withHandle(
                        sql -> sql.select("SELECT EXISTS (SELECT FROM short_domain WHERE name = ?)", domain)
                                .mapTo(Boolean.class)
                                .one());
    }

    public boolean isSuspended(String workspace) {
        return database.withHandle(sql -> sql.select(
                        "SELECT EXISTS (SELECT FROM workspace WHERE id = ? AND suspended_at IS NOT NULL)", workspace)
                .mapTo(Boolean.class)
                .one());
    }

    private List<StoredLink> sharingKeys(String domain, Collection<String> codes) {
        List<String> folded = codes.stream().map(ShortCode::fold).toList();
        return select(
                "WHERE domain = :domain AND folded = ANY(:folded)",
                query -> query.bind("domain", domain).bindArray("folded", String.class, folded));
    }

    private List<StoredLink> select(String condition, UnaryOperator<Query> arguments) {
        return database.withHandle(sql -> arguments
                .apply(sql.createQuery(SELECT + condition))
                .map((row, context) -> read(row))
                .list());
    }

    private static StoredLink read(ResultSet row) throws SQLException {
        LinkStatus status = LinkStatus.parse(row.getString("status"));
        String url = row.getString("url");
        return new StoredLink(
                new Position(row.getString("domain"), row.getString("folded"), row.getString("slot")),
                row.getString("code"),
                row.getBoolean("case_sensitive"),
                row.getString("workspace"),
                status,
                url,
                row.getBoolean("cleared"),
                Blocks.ofRow(
                        status,
                        url == null,
                        row.getString("disabled_by"),
                        row.getString("disabled_reason"),
                        Blocks.decode(row.getString("blocks"))));
    }
}
