package io.waymark.stack.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.Part;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.StackException;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The local identity provider's users and clients, as waymark-realm.json defines them. */
public final class Realm {
    public static final String AUDIENCE = "waymark";
    public static final String CONSOLE_CLIENT = "waymark-console";
    /** The public client that trades a local user's password for a token. */
    public static final String PASSWORD_CLIENT = "waymark-token";

    public static final List<String> USERS = List.of("user1", "user2", "admin", "viewer", "unverified");

    private static final String ADMINISTRATOR = "keycloak";

    private final Part server;
    private final Secrets secrets;

    Realm(Part server, Secrets secrets) {
        this.server = server;
        this.secrets = secrets;
    }

    public static String definition() throws IOException {
        return Downloads.resource("waymark-realm.json");
    }

    public String issuer() {
        return "http://" + server.address() + "/realms/waymark";
    }

    public String password(String user) {
        return secrets.get("user." + user);
    }

    public String consoleSecret() {
        return secrets.get("console-client");
    }

    /** What Keycloak needs to fill the placeholders of the definition. */
    public Map<String, String> importEnvironment() {
        Map<String, String> environment = new HashMap<>();
        USERS.forEach(user -> environment.put(user.toUpperCase(Locale.ROOT) + "_PASSWORD", password(user)));
        environment.put("CONSOLE_CLIENT_SECRET", consoleSecret());
        environment.put("KC_BOOTSTRAP_ADMIN_USERNAME", ADMINISTRATOR);
        environment.put("KC_BOOTSTRAP_ADMIN_PASSWORD", password(ADMINISTRATOR));
        return environment;
    }

    public String token(String user) {
        return token(PASSWORD_CLIENT, user, password(user));
    }

    public String token(String client, String user, String password) {
        return passwordGrant(issuer(), client, user, password);
    }

    /** Posts JSON to a path of Keycloak's administration API for this realm. */
    public void administer(String path, String json) {
        String base = "http://" + server.address();
        String token = passwordGrant(base + "/realms/master", "admin-cli", ADMINISTRATOR, password(ADMINISTRATOR));
        Http.send(Http.request(base + "/admin/realms/waymark" + path)
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    private static String passwordGrant(String issuer, String client, String user, String password) {
        String form = "grant_type=password&scope=openid&client_id=" + client + "&username="
                + URLEncoder.encode(user, UTF_8) + "&password=" + URLEncoder.encode(password, UTF_8);
        String answer = Http.send(Http.request(issuer + "/protocol/openid-connect/token")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
        try {
            return new ObjectMapper().readTree(answer).required("access_token").asText();
        } catch (JsonProcessingException e) {
            throw new StackException(issuer + " did not answer with a token.", e);
        }
    }
}
