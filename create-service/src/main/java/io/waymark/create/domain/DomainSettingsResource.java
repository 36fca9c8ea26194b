package io.waymark.create.domain;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Strings;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.domain.DomainsApi.DomainChange;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.create.account.KnownWorkspaces;
import io.waymark.create.destination.Destinations;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.CreationPolicy;
import io.waymark.create.workspace.WorkspaceState;
import io.waymark.platform.Site;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/** What a bound domain does beside redirecting. */
@Path("/api/v1/domains/{name}")
@Tag(name = "Domains")
public class DomainSettingsResource {
    private static final Pattern SECRET_NAME = Pattern.compile("(?=.{1,253}$)[a-z0-9]([-a-z0-9.]*[a-z0-9])?");

    private static final List<String> OWNERS_FIELDS =
            List.of("homeUrl", "notFoundUrl", "appleAppSiteAssociation", "assetLinks", "robotsTxt");
    private static final List<String> FIELDS = Stream.concat(
                    OWNERS_FIELDS.stream(), Stream.of("tlsSecret", "workspace", "openTo"))
            .toList();
    private static final int MOST_OPEN_TO = 100;

    private final ManageDomains domains;
    private final KnownWorkspaces known;
    private final Site site;
    private final ObjectMapper json;
    private final BindingStore bindings;
    private final Destinations destinations;
    private final CreationPolicy creators;
    private final Database database;
    private final DnsRouting dnsRouting;
    private final CurrentCaller caller;

    DomainSettingsResource(
            ManageDomains domains,
            KnownWorkspaces known,
            Site site,
            ObjectMapper json,
            BindingStore bindings,
            Destinations destinations,
            CreationPolicy creators,
            Database database,
            DnsRouting dnsRouting,
            CurrentCaller caller) {
        this.domains = domains;
        this.known = known;
        this.site = site;
        this.json = json;
        this.bindings = bindings;
        this.destinations = destinations;
        this.creators = creators;
        this.database = database;
        this.dnsRouting = dnsRouting;
        this.caller = caller;
    }

    @PATCH
    @Consumes({MediaType.APPLICATION_JSON, "application/merge-patch+json"})
    @Produces(MediaType.APPLICATION_JSON)
    @Requires(Permission.ADMINISTER)
    @Operation(
            operationId = "editDomain",
            summary = "Set a domain's home page, not-found destination, files, certificate or workspaces",
            description = "An operator may set the default domain's destinations and files too.")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DomainChange.class)))
    public DomainView edit(@RestPath String name, @Nullable ObjectNode body) throws JsonProcessingException {
        ObjectNode sent = body == null ? json.createObjectNode() : body;
        boolean isDefault = DomainName.normalize(name).equals(site.defaultDomain());
        Domain domain = isDefault ? defaultDomain() : domains.changeable(caller.get(), name);
        ProblemType.CONFLICT.throwIf(
                domain.status() == Domain.Status.PENDING, "'" + domain.name() + "' is not verified yet.");
        List<String> fields = isDefault ? OWNERS_FIELDS : FIELDS;
        sent.fieldNames().forEachRemaining(field -> {
            if (!fields.contains(field)) {
                throw new InvalidInputException(
                        field, "There is no such field. Use " + String.join(", ", fields) + ".");
            }
        });
        DomainChange given = json.treeToValue(sent, DomainChange.class);
        List<Consumer<BoundDomain>> changes = fields.stream()
                .filter(sent::has)
                .map(field -> checked(field, given))
                .toList();
        return bindings.change(caller.get().subject(), domain, row -> changes.forEach(change -> change.accept(row)))
                .orElseThrow(ManageDomains::changedMeanwhile)
                .view(dnsRouting.target(), caller.get());
    }

    private Domain defaultDomain() {
        caller.get().require(Permission.OPERATE);
        WorkspaceState.ofInstallation(database)
                .await()
                .indefinitely()
                .requireUpgraded("Release 1.0 would take the default domain for a custom one.");
        return bindings.ofDefault(site.defaultDomain());
    }

    /** The checks run here, before the row is locked. */
    private Consumer<BoundDomain> checked(String field, DomainChange given) {
        if (!OWNERS_FIELDS.contains(field)) {
            caller.get().require(Permission.OPERATE);
        }
        return switch (field) {
            case "homeUrl" -> setting(destination(field, given.homeUrl()), (row, url) -> row.homeUrl = url);
            case "notFoundUrl" -> setting(destination(field, given.notFoundUrl()), (row, url) -> row.notFoundUrl = url);
            case "appleAppSiteAssociation" ->
                setting(
                        whileEditable(DomainFiles.json(field, given.appleAppSiteAssociation(), JsonNodeType.OBJECT)),
                        (row, text) -> row.appleAppSiteAssociation = text);
            case "assetLinks" ->
                setting(
                        whileEditable(DomainFiles.json(field, given.assetLinks(), JsonNodeType.ARRAY)),
                        (row, text) -> row.assetLinks = text);
            case "robotsTxt" ->
                setting(whileEditable(DomainFiles.text(field, given.robotsTxt())), (row, text) -> row.robotsTxt = text);
            case "tlsSecret" -> setting(secret(given.tlsSecret()), (row, name) -> row.tlsSecret = name);
            case "workspace" ->
                setting(known.require(Input.field(field, given.workspace())), (row, id) -> row.workspace = id);
            default -> setting(openTo(requireNonNullElse(given.openTo(), List.of())), (row, ids) -> row.openTo = ids);
        };
    }

    private static Consumer<BoundDomain> setting(
            @Nullable String value, BiConsumer<BoundDomain, @Nullable String> setter) {
        return row -> setter.accept(row, value);
    }

    private @Nullable String openTo(List<String> workspaces) {
        if (workspaces.size() > MOST_OPEN_TO) {
            throw new InvalidInputException(
                    "openTo", "A domain can be open to " + MOST_OPEN_TO + " workspaces. For more, share it.");
        }
        return Strings.emptyToNull(workspaces.stream()
                .map(id -> known.require(Input.field("openTo", id)))
                .distinct()
                .collect(Collectors.joining("\n")));
    }

    private @Nullable String destination(String field, @Nullable String url) {
        if (url == null || url.isBlank()) {
            return null;
        }
        // It redirects as a link does, so it is held to the same rules.
        creators.require(caller.get());
        whileEditable(url);
        return destinations.check(url).await().indefinitely().hrefAs(field);
    }

    /** A value can always be cleared. */
    private @Nullable String whileEditable(@Nullable String value) {
        if (value != null) {
            WorkspaceState.of(database, caller.get().workspace())
                    .await()
                    .indefinitely()
                    .requireEditing();
        }
        return value;
    }

    private static @Nullable String secret(@Nullable String name) {
        if (name != null && !name.isEmpty() && !SECRET_NAME.matcher(name).matches()) {
            throw new InvalidInputException(
                    "tlsSecret", "A Secret's name has lower-case letters, digits, '-' and '.'.");
        }
        return Strings.emptyToNull(name);
    }
}
