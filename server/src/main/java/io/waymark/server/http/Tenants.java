package io.waymark.server.http;

import io.quarkus.oidc.Tenant;
import io.quarkus.oidc.TenantIdentityProvider;
import io.quarkus.oidc.TenantResolver;
import io.quarkus.oidc.runtime.OidcUtils;
import io.vertx.ext.web.RoutingContext;
import io.waymark.api.access.ProviderTokens;
import io.waymark.platform.http.SharedPort;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** Keeps the console's login away from the API, where a browser's cookie must count for nothing. */
@Singleton
final class Tenants implements TenantResolver {
    private final SharedPort port;

    Tenants(SharedPort port) {
        this.port = port;
    }

    @Override
    public String resolve(RoutingContext request) {
        return port.isForApi(request) ? "no-login" : OidcUtils.DEFAULT_TENANT_ID;
    }

    @Produces
    @Singleton
    static ProviderTokens apiTokens(@Tenant("api-tokens") TenantIdentityProvider identities) {
        return new ProviderTokens(identities);
    }
}
