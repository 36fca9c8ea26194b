package io.waymark.abuse.listing;

import io.waymark.abuse.input.Limits;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.api.problem.StrictJson;
import io.waymark.contract.abuse.ListsApi.EntryPage;
import io.waymark.contract.abuse.ListsApi.ListEntry;
import io.waymark.contract.abuse.ListsApi.NewEntry;
import io.waymark.contract.access.Permission;
import io.waymark.core.input.Input;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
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
    public ListEntry block(@Nullable NewEntry entry) {
        return add(Entries.Kind.BLOCKLIST, StrictJson.requireBody(entry));
    }

    @GET
    @Path("blocklist")
    @Operation(operationId = "listBlocklist", summary = "List the moderators' blocklist, newest first")
    public EntryPage blocked(@RestQuery @Nullable Long cursor, @RestQuery @DefaultValue("100") int limit) {
        return entries.page(Entries.Kind.BLOCKLIST, cursor, Limits.pageSize(limit));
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
    public ListEntry allow(@Nullable NewEntry entry) {
        return add(Entries.Kind.ALLOWLIST, StrictJson.requireBody(entry));
    }

    @GET
    @Path("allowlist")
    @Operation(operationId = "listAllowlist", summary = "List the allowlist, newest first")
    public EntryPage allowed(@RestQuery @Nullable Long cursor, @RestQuery @DefaultValue("100") int limit) {
        return entries.page(Entries.Kind.ALLOWLIST, cursor, Limits.pageSize(limit));
    }

    @DELETE
    @Path("allowlist/{id}")
    @Operation(operationId = "removeFromAllowlist", summary = "Remove an allowlist entry")
    public void disallow(@RestPath long id) {
        entries.remove(Entries.Kind.ALLOWLIST, id, caller.get());
    }

    private ListEntry add(Entries.Kind kind, NewEntry entry) {
        return entries.add(
                kind,
                Patterns.parse(Input.field("pattern", entry.pattern()).requiredText(Limits.LONGEST_TEXT)),
                Input.field("note", entry.note()).text(Limits.LONGEST_TEXT),
                caller.get());
    }
}
