package io.waymark.abuse.listing;

import io.waymark.abuse.database.Paging;
import io.waymark.abuse.database.Storable;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Permission;
import io.waymark.api.access.Requires;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse")
@Tag(name = "Lists")
@Requires(Permission.MODERATE)
public class EntryResource {
    public record NewEntry(
            @Schema(
                    required = true,
                    description = "A host, or a host and path.",
                    examples = "example.com/users/mallory/")
            @Nullable
            String pattern,

            @Nullable String note) {}

    private final Entries entries;
    private final CurrentCaller caller;

    EntryResource(Entries entries, CurrentCaller caller) {
        this.entries = entries;
        this.caller = caller;
    }

    @POST
    @Path("blocklist")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @APIResponse(responseCode = "201", description = "The entry, which is published.")
    @Operation(operationId = "addToBlocklist", summary = "Block a host or a path")
    public Entries.ListEntry block(@Nullable NewEntry entry) {
        return add(Entries.Kind.BLOCKLIST, Storable.body(entry));
    }

    @GET
    @Path("blocklist")
    @Operation(operationId = "listBlocklist", summary = "List the moderators' blocklist, newest first")
    public Entries.EntryPage blocked(@RestQuery @Nullable Long cursor, @RestQuery @DefaultValue("100") int limit) {
        return entries.page(Entries.Kind.BLOCKLIST, Paging.of(cursor, limit));
    }

    @DELETE
    @Path("blocklist/{id}")
    @Operation(
            operationId = "removeFromBlocklist",
            summary = "Remove a blocklist entry; links that it disabled stay disabled")
    public void unblock(@RestPath long id) {
        entries.remove(Entries.Kind.BLOCKLIST, id, caller.get());
    }

    @POST
    @Path("allowlist")
    @Consumes(MediaType.APPLICATION_JSON)
    @ResponseStatus(201)
    @APIResponse(responseCode = "201", description = "The entry, which is published.")
    @Operation(operationId = "addToAllowlist", summary = "Allow a host or a path, whatever any list says")
    public Entries.ListEntry allow(@Nullable NewEntry entry) {
        return add(Entries.Kind.ALLOWLIST, Storable.body(entry));
    }

    @GET
    @Path("allowlist")
    @Operation(operationId = "listAllowlist", summary = "List the allowlist, newest first")
    public Entries.EntryPage allowed(@RestQuery @Nullable Long cursor, @RestQuery @DefaultValue("100") int limit) {
        return entries.page(Entries.Kind.ALLOWLIST, Paging.of(cursor, limit));
    }

    @DELETE
    @Path("allowlist/{id}")
    @Operation(operationId = "removeFromAllowlist", summary = "Remove an allowlist entry")
    public void disallow(@RestPath long id) {
        entries.remove(Entries.Kind.ALLOWLIST, id, caller.get());
    }

    private Entries.ListEntry add(Entries.Kind kind, NewEntry entry) {
        return entries.add(
                kind,
                Patterns.parse(Storable.required("pattern", entry.pattern())),
                Storable.optional("note", entry.note()),
                caller.get());
    }
}
