package io.waymark.abuse.reputation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.abuse.ListsApi.Reputation;
import io.waymark.contract.access.Permission;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/abuse")
@Tag(name = "Reputation")
@Requires(Permission.MODERATE)
public class ReputationResource {
    public record BounceFindings(Set<BounceComplaint> blamed) {}

    private final DomainChecks checks;
    private final Bounces bounces;
    private final Optional<String> bounceToken;
    private final CurrentCaller caller;

    ReputationResource(DomainChecks checks, Bounces bounces, ReputationSettings settings, CurrentCaller caller) {
        this.checks = checks;
        this.bounces = bounces;
        this.bounceToken = settings.bounceToken();
        this.caller = caller;
    }

    @GET
    @Path("reputation")
    @Operation(operationId = "getReputation", summary = "Show what lists and bounces say about our short domains")
    public Reputation reputation() {
        return new Reputation(checks.standings(), bounces.recent());
    }

    @POST
    @Path("reputation/check")
    @Operation(operationId = "checkReputation", summary = "Ask the lists about our short domains now")
    public Reputation check() {
        checks.checkAll();
        return reputation();
    }

    @POST
    @Path("bounces")
    @Consumes({"message/rfc822", MediaType.TEXT_PLAIN, MediaType.APPLICATION_OCTET_STREAM})
    @Requires(Permission.ANYONE)
    @Operation(
            operationId = "forwardBounce",
            summary = "Find out whether a bounced mail blames one of our domains",
            description = "Needs the bounce token, or a moderator.")
    public BounceFindings bounce(@HeaderParam("Waymark-Bounce-Token") @Nullable String token, InputStream mail)
            throws IOException {
        if (token == null
                || bounceToken
                        .filter(right -> MessageDigest.isEqual(token.getBytes(UTF_8), right.getBytes(UTF_8)))
                        .isEmpty()) {
            caller.get().require(Permission.MODERATE);
        }
        return new BounceFindings(bounces.take(mail.readAllBytes()));
    }
}
