package io.waymark.create.workspace;

import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.AccessApi.DeviceLogin;
import io.waymark.contract.access.Permission;
import io.waymark.platform.OidcSwitch;
import io.waymark.platform.Site;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Tells the command line where to log in, so that its user needs to know only this server's address. */
@Path("/api/v1/login")
@Tag(name = "Access")
public class LoginResource {
    /** How {@code waymark login} meets the identity provider. */
    @ConfigMapping(prefix = "waymark.cli")
    interface Settings {
        /** A public client with the device authorization grant, whose tokens have this API's audience. */
        @WithDefault("waymark-cli")
        String clientId();

        /** The scopes to ask for. Some providers give no refresh token without {@code offline_access}. */
        @WithDefault("openid")
        String scope();
    }

    private final DeviceLogin login;

    LoginResource(
            @ConfigProperty(name = "waymark.oidc.issuer") Optional<String> issuer,
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            Site site,
            Settings settings) {
        this.login = new DeviceLogin(
                providerInUse ? issuer.orElseThrow() : site.consoleUrl(),
                settings.clientId(),
                settings.scope(),
                !providerInUse);
    }

    @GET
    @NonBlocking
    @Produces(MediaType.APPLICATION_JSON)
    @Requires(Permission.ANYONE)
    @Operation(operationId = "getDeviceLogin", summary = "Find the identity provider and client for a device login")
    public DeviceLogin get() {
        return login;
    }
}
