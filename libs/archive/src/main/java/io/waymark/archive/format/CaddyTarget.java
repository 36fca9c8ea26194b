package io.waymark.archive.format;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.google.common.collect.ImmutableMap;
import io.waymark.archive.table.ArchiveJson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Caddy's JSON and not a Caddyfile, in which no quoting keeps {@code {$NAME}} from reading the environment. */
final class CaddyTarget {
    private static final long COMFORTABLE_LINKS = 100_000;

    private final Rendering rendering;
    private final TargetOptions options;

    CaddyTarget(Rendering rendering) {
        this.rendering = rendering;
        this.options = rendering.options();
    }

    void write() throws IOException {
        Map<String, Object> log = ImmutableMap.of(
                "include",
                List.of("http.log.access"),
                "encoder",
                Map.of("format", "json"),
                "writer",
                ImmutableMap.of("output", "file", "filename", options.accessLog()));
        Map<String, Object> config = ImmutableMap.of(
                "admin", ImmutableMap.of("disabled", true, "config", Map.of("persist", false)),
                "logging",
                        Map.of(
                                "logs",
                                ImmutableMap.of(
                                        "default", Map.of("exclude", List.of("http.log.access")), "access", log)),
                "apps", apps());
        try (OutputStream out = Files.newOutputStream(rendering.file("caddy.json"))) {
            ArchiveJson.MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, config);
        }
        if (rendering.links() > COMFORTABLE_LINKS) {
            rendering
                    .differences()
                    .note(
                            "Caddy goes through the links one by one for each request. At this size nginx is much faster.");
        }
    }

    private Map<String, Object> apps() {
        Map<String, Object> server = new LinkedHashMap<>();
        server.put(
                "listen",
                Stream.of(options.listen(), options.tlsListen())
                        .filter(Objects::nonNull)
                        .map(listen -> listen.contains(":") ? listen : ":" + listen)
                        .toList());
        server.put("protocols", List.of("h1", "h2"));
        // A visitor on plain HTTP gets the link's own redirect, not one to HTTPS first.
        server.put("automatic_https", Map.of("disable", true));
        server.put("logs", Map.of());
        Map<String, Object> http = new LinkedHashMap<>();
        http.put("http_port", TargetOptions.port("listen", options.listen()));
        Map<String, Object> apps = new LinkedHashMap<>();
        if (options.tlsListen() != null) {
            http.put("https_port", TargetOptions.port("tlsListen", options.tlsListen()));
            server.put("tls_connection_policies", List.of(Map.of()));
            apps.put("tls", tls());
        }
        server.put("routes", new CaddyRoutes(rendering).around(new Links()));
        http.put("servers", Map.of("waymark", server));
        apps.put("http", http);
        return apps;
    }

    private Map<String, Object> tls() {
        Map<String, Object> issuer = new LinkedHashMap<>();
        issuer.put("module", "acme");
        if (options.acmeDirectory() != null) {
            issuer.put("ca", options.acmeDirectory().toString());
        }
        issuer.put(
                "challenges",
                ImmutableMap.of(
                        "http", Map.of("alternate_port", TargetOptions.port("listen", options.listen())),
                        "tls-alpn", Map.of("disabled", true)));
        return ImmutableMap.of(
                "certificates", Map.of("automate", rendering.namedDomains()),
                "automation", Map.of("policies", List.of(Map.of("issuers", List.of(issuer)))));
    }

    /** Streams the links. Exact codes come first, so that no request for one is tried against a pattern. */
    private final class Links extends JsonSerializable.Base {
        @Override
        public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
            json.writeStartArray();
            rendering.answers().forEach(link -> {
                rendering
                        .differences()
                        .addIf(Rule.mayBeCachedPastExpiry(link, rendering.site()), link, Difference.CACHED_PAST_EXPIRY);
                if (link.caseSensitive()) {
                    writeLine(
                            json,
                            CaddyRoutes.exact(link.domain() + "/" + link.code().spelling(), Rule.of(link)));
                }
            });
            rendering.answers().forEach(link -> {
                if (!link.caseSensitive()) {
                    String pattern =
                            "(?i)^" + Spellings.literal(link.domain() + "/") + Spellings.anyCase(link.code()) + "$";
                    writeLine(json, CaddyRoutes.matching(pattern, Rule.of(link)));
                }
            });
            // Last, since a variant may be another link's own code.
            rendering.answers().forEach(link -> {
                String variants = Spellings.emojiVariants(link).orElse(null);
                if (variants != null) {
                    writeLine(json, CaddyRoutes.matching("^" + variants + "$", Rule.of(link)));
                }
            });
            json.writeEndArray();
        }

        @Override
        public void serializeWithType(JsonGenerator json, SerializerProvider provider, TypeSerializer types)
                throws IOException {
            serialize(json, provider);
        }

        private static void writeLine(JsonGenerator json, Map<String, Object> mapping) throws IOException {
            json.writeRawValue("\n" + ArchiveJson.MAPPER.writeValueAsString(mapping));
        }
    }
}
