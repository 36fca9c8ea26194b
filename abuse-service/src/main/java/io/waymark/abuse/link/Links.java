package io.waymark.abuse.link;

import io.agroal.api.AgroalDataSource;
import io.quarkus.agroal.DataSource;
import io.waymark.contract.abuse.ModerationApi.Evidence;
import io.waymark.contract.abuse.ModerationApi.ModeratedLink;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import io.waymark.core.url.DomainName;
import io.waymark.mapping.LinkReader;
import io.waymark.platform.Site;
import io.waymark.worker.Databases;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** Reads the link table. */
@Singleton
public final class Links {
    private static final String SELECT = "SELECT " + LinkReader.WHOLE.columns() + ", slot FROM link ";
    private static final String AFTER =
            "(domain, folded, slot) > (:afterDomain, :afterFolded, :afterSlot) ORDER BY domain, folded, slot LIMIT :limit";

    private final Jdbi database;
    private final Site site;
    private final Clock clock;

    Links(@DataSource("abuse-mapping") AgroalDataSource mapping, Site site, Clock clock) {
        this.clock = clock;
        this.database = Databases.jdbi(mapping);
        this.site = site;
    }

    /** The link that a visitor would reach by this spelling. */
    public Optional<Link> find(String domain, String spelling) {
        if (!ShortCode.canExist(spelling)) {
            return Optional.empty();
        }
        String code = ShortCode.normalize(spelling);
        return sharingKeys(domain, List.of(code)).stream()
                .filter(link -> link.isReachedBy(code))
                .findFirst();
    }

    public Link require(String domain, String spelling) {
        return find(DomainName.normalize(domain), spelling).orElseThrow(Links::notFound);
    }

    public static ProblemException notFound() {
        return ProblemType.NOT_FOUND.with("There is no such link.").exception();
    }

    public List<Link> named(Collection<LinkName> names) {
        Map<String, Set<String>> codes = names.stream()
                .collect(Collectors.groupingBy(
                        LinkName::domain, Collectors.mapping(LinkName::code, Collectors.toSet())));
        return codes.entrySet().stream()
                .flatMap(domain -> sharingKeys(domain.getKey(), domain.getValue()).stream()
                        .filter(link -> domain.getValue().contains(link.code())))
                .toList();
    }

    /** Some links in key order, and the position after the last of them. */
    public record Page(List<Link> links, Position end) {}

    /** The next links of one workspace, or with null of all. */
    public Page after(Position position, @Nullable String workspace, int limit) {
        String sql = SELECT + (workspace == null ? "WHERE " : "WHERE workspace = :workspace AND ") + AFTER;
        List<Link> links = new ArrayList<>();
        Position end = database.withHandle(handle -> handle.createQuery(sql)
                .bindMethods(position)
                .bindMap(workspace == null ? Map.of() : Map.of("workspace", workspace))
                .bind("limit", limit)
                .reduceResultSet(position, (before, row, context) -> {
                    links.add(LinkReader.WHOLE.from(row));
                    return new Position(row.getString("domain"), row.getString("folded"), row.getString("slot"));
                }));
        return new Page(links, end);
    }

    /** Newest first: a phishing link does its harm in its first hours. */
    public List<Link> unscanned(int limit) {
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

    public @Nullable Evidence evidenceOf(Link link) {
        return database.withHandle(sql -> sql.select(
                        "SELECT * FROM takedown_evidence WHERE domain = ? AND code = ?", link.domain(), link.code())
                .map(ConstructorMapper.of(Evidence.class))
                .findOne()
                .orElse(null));
    }

    /** It has made a link, or been given a limit or a suspension. */
    public boolean knowsWorkspace(String workspace) {
        return database.withHandle(sql -> sql.select(
                        "SELECT EXISTS (SELECT FROM workspace WHERE id = ?) OR EXISTS (SELECT FROM link WHERE workspace = ?)",
                        workspace,
                        workspace)
                .mapTo(Boolean.class)
                .one());
    }

    public boolean isSuspended(String workspace) {
        return database.withHandle(sql -> sql.select(
                        "SELECT EXISTS (SELECT FROM workspace WHERE id = ? AND suspended_at IS NOT NULL)", workspace)
                .mapTo(Boolean.class)
                .one());
    }

    private List<Link> sharingKeys(String domain, Collection<String> codes) {
        List<String> folded = codes.stream().map(ShortCode::fold).toList();
        return select(
                "WHERE domain = :domain AND folded = ANY(:folded)",
                query -> query.bind("domain", domain).bindArray("folded", String.class, folded));
    }

    private List<Link> select(String condition, UnaryOperator<Query> arguments) {
        return database.withHandle(sql -> arguments
                .apply(sql.createQuery(SELECT + condition))
                .map((row, context) -> LinkReader.WHOLE.from(row))
                .list());
    }

    public ModeratedLink view(Link link) {
        String domain = link.domain();
        Blocks blocks = link.blocks();
        return new ModeratedLink(
                domain,
                link.code(),
                site.shortUrl(domain, link.code()),
                link.url(),
                link.otherDestinations(),
                link.host(),
                link.workspace(),
                link.statusAt(clock.instant()).spelling(),
                blocks.disabledBy(),
                blocks.disabledReason(),
                blocks.all(),
                link.cleared());
    }
}
