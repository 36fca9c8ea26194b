package io.waymark.create.domain.certificate;

import io.smallrye.common.annotation.NonBlocking;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.core.url.DomainName;
import io.waymark.create.domain.ShortDomains;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;

/**
 * Caddy asks here, during a handshake, before it orders a certificate. It can't send a token, and the answer tells no
 * more than the handshake does.
 */
@Path("/internal/v1/tls/ask")
public class TlsAskResource {
    private final ShortDomains domains;

    TlsAskResource(ShortDomains domains) {
        this.domains = domains;
    }

    @GET
    @NonBlocking
    @Requires(Permission.ANYONE)
    @Operation(hidden = true)
    public RestResponse<Void> ask(@RestQuery @DefaultValue("") String domain) {
        return domains.isOurs(DomainName.normalize(domain)) ? RestResponse.ok() : RestResponse.notFound();
    }
}
