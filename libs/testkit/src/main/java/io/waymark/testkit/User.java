package io.waymark.testkit;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.server.Realm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Someone who can log in to the tests' identity provider. */
public final class User {
    /** An editor of the group workspace {@code team}. */
    public static final User USER1 = new User("user1", "user1");
    /** Another editor of {@code team}. */
    public static final User USER2 = new User("user2", "user2");
    /** Operator, moderator and creator, with no rate limits. */
    public static final User ADMIN = new User("admin", "admin");
    /** A viewer of {@code team}. */
    public static final User VIEWER = new User("viewer", "viewer");
    /** Has not verified their e-mail address. */
    public static final User UNVERIFIED = new User("unverified", "unverified");

    private static final ObjectMapper JSON = new ObjectMapper();

    private final String name;
    private final String passwordOf;
    private @Nullable String token;

    private User(String name, String passwordOf) {
        this.name = name;
        this.passwordOf = passwordOf;
    }

    /** A new user with an empty workspace and the given realm roles, such as {@code waymark-unlimited}. */
    public static User fresh(String... roles) {
        return create(List.of(), List.of(roles));
    }

    /** A new user in a group, such as {@code sales} or {@code sales/viewers}, that is made if it does not exist. */
    public static User freshIn(String group, String... roles) {
        return create(List.of(group), List.of(roles));
    }

    private static User create(List<String> groups, List<String> roles) {
        User user = new User("user-" + Secrets.randomHex(6), "fresh");
        importIntoRealm(Map.of(
                "groups",
                        groups.stream()
                                .map(group -> group.split("/")[0])
                                .map(top -> Map.of(
                                        "name",
                                        top,
                                        "path",
                                        "/" + top,
                                        "subGroups",
                                        List.of(Map.of("name", "viewers"))))
                                .toList(),
                "users",
                        List.of(Map.of(
                                "username",
                                user.name,
                                "email",
                                user.name + "@waymark.test",
                                "emailVerified",
                                true,
                                "enabled",
                                true,
                                "firstName",
                                user.name,
                                "lastName",
                                "Test",
                                "groups",
                                groups.stream().map(group -> "/" + group).toList(),
                                "realmRoles",
                                Stream.concat(Stream.of("default-roles-waymark"), roles.stream())
                                        .toList(),
                                "credentials",
                                List.of(Map.of("type", "password", "value", user.password()))))));
        return user;
    }

    public String name() {
        return name;
    }

    public String password() {
        return realm().password(passwordOf);
    }

    /** An access token that outlasts the test run. */
    public synchronized String token() {
        if (token == null) {
            token = realm().token(Realm.PASSWORD_CLIENT, name, password());
        }
        return token;
    }

    /** The {@code sub} claim. */
    public String subject() {
        return claims(token()).required("sub").asText();
    }

    /** A valid token that was issued for another application. */
    public String wrongAudienceToken() {
        return tokenFromClient("another-app", "another-app", Duration.ofHours(1));
    }

    /** A token whose only fault is that it has expired. Takes about two seconds. */
    public String expiredToken() {
        String expiring = tokenFromClient("short-lived", Realm.AUDIENCE, Duration.ofSeconds(1));
        long expiry = claims(expiring).required("exp").asLong();
        await().until(() -> Instant.now().getEpochSecond() > expiry);
        return expiring;
    }

    private String tokenFromClient(String client, String audience, Duration lifespan) {
        importIntoRealm(Map.of(
                "clients",
                List.of(Map.of(
                        "clientId",
                        client,
                        "publicClient",
                        true,
                        "directAccessGrantsEnabled",
                        true,
                        "attributes",
                        Map.of("access.token.lifespan", Long.toString(lifespan.toSeconds())),
                        "protocolMappers",
                        List.of(Map.of(
                                "name", "audience",
                                "protocol", "openid-connect",
                                "protocolMapper", "oidc-audience-mapper",
                                "config",
                                        Map.of(
                                                "included.custom.audience",
                                                audience,
                                                "access.token.claim",
                                                "true")))))));
        return realm().token(client, name, password());
    }

    public static JsonNode claims(String token) {
        try {
            return JSON.readTree(Base64.getUrlDecoder().decode(token.split("\\.")[1]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static synchronized void importIntoRealm(Map<String, Object> resources) {
        ObjectNode request = JSON.valueToTree(resources);
        realm().administer(
                        "/partialImport",
                        request.put("ifResourceExists", "SKIP").toString());
    }

    private static Realm realm() {
        return TestServers.get().servers().realm();
    }

    @Override
    public String toString() {
        return name;
    }
}
