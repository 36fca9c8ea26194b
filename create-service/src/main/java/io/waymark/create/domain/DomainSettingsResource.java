package io.waymark.create.domain;

import com.google.common.base.Strings;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.domain.DomainsApi.DomainChange;
import io.waymark.contract.domain.DomainsApi.DomainView;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.destination.Destinations;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.CreationPolicy;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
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

    private final ManageDomains domains;
    private final BindingStore bindings;
    private final Destinations destinations;
    private final CreationPolicy creators;
    private final Database database;
    private final DnsRouting dnsRouting;
    private final CurrentCaller caller;

    DomainSettingsResource(
            ManageDomains domains,
            BindingStore bindings,
            Destinations destinations,
            CreationPolicy creators,
            Database database,
            DnsRouting dnsRouting,
            CurrentCaller caller) {
        this.domains = domains;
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
    @Operation(operationId = "editDomain", summary = "Set a domain's home page, not-found destination or certificate")
    @RequestBody(
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = DomainChange.class)))
    public DomainView edit(@RestPath String name, @Nullable Map<String, @Nullable String> body) {
        Domain domain = domains.changeable(caller.get(), name);
        if (domain.status() == Domain.Status.PENDING) {
            throw ProblemType.CONFLICT
                    .with("'" + domain.name() + "' is not verified yet.")
                    .exception();
        }
        Domain changed = bindings.change(domain, checked(body == null ? Map.of() : body))
                .orElseThrow(ManageDomains::changedMeanwhile);
        return changed.view(dnsRouting.target());
    }

    private Consumer<BoundDomain> checked(Map<String, @Nullable String> sent) {
        Map<String, @Nullable String> values = new HashMap<>();
        sent.forEach((field, value) -> values.put(
                field,
                switch (field) {
                    case "homeUrl", "notFoundUrl" -> destination(field, value);
                    case "tlsSecret" -> secret(value);
                    default ->
                        throw new InvalidInputException(
                                field, "There is no such field. Use homeUrl, notFoundUrl or tlsSecret.");
                }));
        return row -> {
            row.homeUrl = values.getOrDefault("homeUrl", row.homeUrl);
            row.notFoundUrl = values.getOrDefault("notFoundUrl", row.notFoundUrl);
            row.tlsSecret = values.getOrDefault("tlsSecret", row.tlsSecret);
        };
    }

    private @Nullable String destination(String field, @Nullable String url) {
        if (url == null || url.isBlank()) {
            return null;
        }
        // It redirects as a link does, so it is held to the same rules.
        creators.require(caller.get());
        WorkspaceState.of(database, caller.get().workspace())
                .await()
                .indefinitely()
                .requireEditing();
        try {
            return destinations.check(url).await().indefinitely().href();
        } catch (InvalidInputException refused) {
            throw new InvalidInputException(field, refused.detail());
        }
    }

    private @Nullable String secret(@Nullable String name) {
        caller.get().require(Permission.OPERATE);
        if (name != null && !name.isEmpty() && !SECRET_NAME.matcher(name).matches()) {
            throw new InvalidInputException(
                    "tlsSecret", "A Secret's name has lower-case letters, digits, '-' and '.'.");
        }
        return Strings.emptyToNull(name);
    }
}
