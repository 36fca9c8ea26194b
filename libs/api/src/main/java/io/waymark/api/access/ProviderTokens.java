package io.waymark.api.access;

import io.quarkus.arc.DefaultBean;
import io.quarkus.oidc.TenantIdentityProvider;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

/** The OIDC tenant that checks a provider's access tokens. A process whose default tenant is the console's names another. */
public record ProviderTokens(TenantIdentityProvider identities) {
    @Singleton
    static final class OfDefaultTenant {
        @Produces
        @Singleton
        @DefaultBean
        ProviderTokens tokens(TenantIdentityProvider identities) {
            return new ProviderTokens(identities);
        }
    }
}
