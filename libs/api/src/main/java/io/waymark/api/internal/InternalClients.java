package io.waymark.api.internal;

import io.quarkus.arc.DefaultBean;
import io.quarkus.runtime.Startup;
import io.waymark.client.RestClients;
import io.waymark.contract.internal.ClickDataApi;
import io.waymark.contract.internal.ClickFeedApi;
import io.waymark.contract.internal.CoverageApi;
import io.waymark.contract.internal.DomainDnsApi;
import io.waymark.contract.internal.IdentityLookupApi;
import io.waymark.contract.internal.KeyLookupApi;
import io.waymark.contract.internal.LastClicksApi;
import io.waymark.contract.internal.LinkLookupApi;
import io.waymark.contract.internal.PeopleLookupApi;
import io.waymark.contract.internal.RulingsApi;
import io.waymark.contract.internal.SunsetStateApi;
import io.waymark.contract.internal.TokenKeyApi;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Plan;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A REST client for each of the services' internal interfaces. Where the resource that implements one runs in this process,
 * it takes the client's place, and is called directly.
 */
@Singleton
@Startup
public final class InternalClients {
    private static final int SHORTEST_TOKEN = 32;

    private final InternalSettings settings;

    InternalClients(InternalSettings settings) {
        if (Stream.concat(Stream.of(settings.internalToken()), settings.internalTokenAlternate().stream())
                .anyMatch(token -> token.length() < SHORTEST_TOKEN)) {
            throw new InvalidInputException(
                    "WAYMARK_INTERNAL_TOKEN",
                    "WAYMARK_INTERNAL_TOKEN or its alternate is too short. Make one with: openssl rand -hex 32");
        }
        this.settings = settings;
    }

    @Produces
    @Singleton
    @DefaultBean
    LinkLookupApi linkLookup() {
        return clients("create", settings.createUrl()).of(LinkLookupApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    KeyLookupApi keyLookup(Plan plan) {
        return new KeyCache(clients("create", settings.createUrl()).of(KeyLookupApi.class), plan)::introspect;
    }

    @Produces
    @Singleton
    @DefaultBean
    TokenKeyApi tokenKey() {
        return clients("create", settings.createUrl()).of(TokenKeyApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    RulingsApi rulings() {
        return clients("create", settings.createUrl()).of(RulingsApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    SunsetStateApi sunsetState() {
        return clients("create", settings.createUrl()).of(SunsetStateApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    DomainDnsApi domainDns() {
        return clients("create", settings.createUrl()).of(DomainDnsApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    CoverageApi coverage() {
        return clients("analytics", settings.analyticsUrl()).of(CoverageApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    LastClicksApi lastClicks() {
        return clients("analytics", settings.analyticsUrl()).of(LastClicksApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    PeopleLookupApi peopleLookup() {
        return clients("create", settings.createUrl()).of(PeopleLookupApi.class);
    }

    @Produces
    @Singleton
    @DefaultBean
    IdentityLookupApi identityLookup() {
        return new LastKnownAccounts(clients("create", settings.createUrl()).of(IdentityLookupApi.class))::identify;
    }

    /** Made on first use: a create service of release 1.0 had no need of that URL, and must still start without it. */
    @Produces
    @ApplicationScoped
    @DefaultBean
    ClickDataApi clickData() {
        return clients("analytics", settings.analyticsUrl()).of(ClickDataApi.class);
    }

    @Produces
    @ApplicationScoped
    @DefaultBean
    ClickFeedApi clickFeed() {
        return clients("analytics", settings.analyticsUrl()).of(ClickFeedApi.class);
    }

    private RestClients clients(String service, Optional<URI> url) {
        String setting = "WAYMARK_" + service.toUpperCase(Locale.ROOT) + "_URL";
        URI base = url.orElseThrow(() -> new InvalidInputException(setting, setting + " must be set."));
        Map<String, String> token = Map.of("Authorization", "Bearer " + settings.internalToken());
        return new RestClients("The " + service + " service", base, Duration.ofSeconds(10), () -> token, true);
    }
}
