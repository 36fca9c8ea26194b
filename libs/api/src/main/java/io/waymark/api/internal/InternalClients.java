package io.waymark.api.internal;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.Startup;
import io.waymark.core.input.InvalidInputException;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** Hands out a client for each service that others call. */
@Singleton
@Startup
public final class InternalClients {
    private static final int SHORTEST_TOKEN = 32;

    private final InternalSettings settings;
    private final ObjectMapper json;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(2))
            .build();

    InternalClients(InternalSettings settings, ObjectMapper json) {
        if (settings.internalToken().length() < SHORTEST_TOKEN) {
            throw new InvalidInputException(
                    "WAYMARK_INTERNAL_TOKEN",
                    "WAYMARK_INTERNAL_TOKEN is too short. Make one with: openssl rand -hex 32");
        }
        this.settings = settings;
        // In a rolling upgrade, the other side may be newer.
        this.json = json.copy().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }

    public InternalClient create() {
        return client("create", settings.createUrl());
    }

    public InternalClient analytics() {
        return client("analytics", settings.analyticsUrl());
    }

    private InternalClient client(String service, Optional<URI> url) {
        String setting = "WAYMARK_" + service.toUpperCase(Locale.ROOT) + "_URL";
        URI base = url.orElseThrow(() -> new InvalidInputException(setting, setting + " must be set."));
        return new InternalClient(service, base, settings.internalToken(), http, json, Duration.ofSeconds(10));
    }
}
