package io.waymark.create;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.restassured.specification.RequestSpecification;
import io.waymark.api.access.Caller;
import io.waymark.core.code.Base62;
import io.waymark.stack.installation.Database;
import io.waymark.stack.installation.Service;
import io.waymark.testkit.PostgresAlone;
import io.waymark.testkit.Sql;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** For a {@code @QuarkusTest}: runs the service in the test's process, on PostgreSQL alone. A {@link Sql} field is filled in. */
public final class OnPostgres implements QuarkusTestResourceLifecycleManager {
    private static final List<String> SETTINGS = List.of(
            "short-url",
            "console-url",
            "mapping-db.url",
            "mapping-db.user",
            "mapping-db.password",
            "redis.url",
            "kafka.servers",
            "oidc.issuer",
            "internal-token",
            "codes.key",
            "upgrade.finished");

    private PostgresAlone postgres;

    @Override
    public Map<String, String> start() {
        postgres = new PostgresAlone(Service.CREATE);
        Map<String, String> settings = new HashMap<>();
        for (String name : SETTINGS) {
            settings.put(
                    "waymark." + name,
                    postgres.environment()
                            .get("WAYMARK_" + name.toUpperCase(Locale.ROOT).replaceAll("\\W", "_")));
        }
        settings.putAll(Map.of("quarkus.http.test-port", "0", "quarkus.management.test-port", "0"));
        return settings;
    }

    @Override
    public void inject(TestInjector injector) {
        injector.injectIntoFields(postgres.sql(Database.MAPPING), new TestInjector.MatchesType(Sql.class));
    }

    @Override
    public void stop() {
        postgres.close();
    }

    /** A JSON request with an API key of this workspace, which needs no identity provider. */
    public static RequestSpecification as(Sql mapping, String workspace) {
        String key = Caller.KEY_PREFIX + Base62.random(new Random(), 43);
        mapping.update("""
                INSERT INTO api_key (id, workspace, name, key_hash, hint, scopes, traits, created_by, created_at)
                VALUES (gen_random_uuid(), ?, 'test', ?, '', 'READ,CREATE,MANAGE', 'VERIFIED_EMAIL', 'test', now())""", workspace, Hashing.sha256().hashString(key, UTF_8).toString());
        return given().contentType("application/json").header("Authorization", "Bearer " + key);
    }
}
