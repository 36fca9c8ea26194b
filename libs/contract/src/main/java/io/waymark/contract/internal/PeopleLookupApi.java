package io.waymark.contract.internal;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.MemberRole;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the other services where a person may act, and what things are called. */
@Path("/internal/v1/people")
@Consumes(MediaType.APPLICATION_JSON)
public interface PeopleLookupApi {
    @POST
    @Path("membership")
    Uni<Membership> membership(MembershipQuestion question);

    @POST
    @Path("names")
    Uni<NamesById> names(Ids ids);

    /** {@code workspace} is as the header names it. */
    record MembershipQuestion(String account, String workspace) {}

    /** There is no role for someone who is not a member. */
    record Membership(@Nullable MemberRole role) {}

    record Ids(Set<String> ids) {}

    /** By id: accounts, keys and workspaces that have a name. */
    record NamesById(Map<String, String> names) {}
}
