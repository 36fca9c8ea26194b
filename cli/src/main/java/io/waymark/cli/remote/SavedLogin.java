package io.waymark.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.contract.http.ContractJson;
import io.waymark.stack.process.Folder;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One server's tokens, in a file that only its owner can read. */
final class SavedLogin {
    private static final Duration RENEW_BEFORE = Duration.ofSeconds(30);

    record Client(String id, String tokenEndpoint, String revocationEndpoint) {}

    /** Only a login of release 1.0 has a client. Otherwise a session's secret stands for the refresh token. */
    private record Tokens(@Nullable Client client, String accessToken, long expiresAt, String refreshToken) {}

    private final String server;
    private final Path file;

    SavedLogin(String server) {
        String named = System.getenv().getOrDefault("XDG_CONFIG_HOME", "");
        Path configuration = named.isEmpty() ? Path.of(System.getProperty("user.home"), ".config") : Path.of(named);
        this.server = server;
        this.file = configuration.resolve("waymark").resolve(URLEncoder.encode(server, UTF_8) + ".json");
    }

    boolean exists() {
        return Files.exists(file);
    }

    /** A provider that doesn't rotate refresh tokens sends none, and {@code earlierRefreshToken} stays good. */
    private String save(Client client, OAuth.Answer answer, String earlierRefreshToken) {
        return save(new Tokens(
                client,
                requireNonNull(answer.accessToken()),
                Instant.now().getEpochSecond() + answer.expiresIn(),
                requireNonNullElse(answer.refreshToken(), earlierRefreshToken)));
    }

    String save(String session, AccessToken token) {
        return save(new Tokens(null, token.accessToken(), Instant.now().getEpochSecond() + token.expiresIn(), session));
    }

    private String save(Tokens tokens) {
        Folder.writePrivate(file, ContractJson.MAPPER.valueToTree(tokens).toString());
        return tokens.accessToken();
    }

    String accessToken() {
        Tokens tokens = read();
        if (Instant.now().plus(RENEW_BEFORE).getEpochSecond() < tokens.expiresAt()) {
            return tokens.accessToken();
        }
        Client client = tokens.client();
        return client == null ? renewInSession(tokens.refreshToken()) : renewAtProvider(client, tokens.refreshToken());
    }

    private String renewInSession(String session) {
        try {
            return save(session, Api.anonymous(server, SessionsApi.class).token(new Secret(session)));
        } catch (ApiException refused) {
            throw refused.exit() == Exit.NOT_ALLOWED ? new ApiException(Exit.NOT_ALLOWED, ended()) : refused;
        }
    }

    private String ended() {
        return "Your login has ended. Run `waymark login --server " + server + "`.";
    }

    private String renewAtProvider(Client client, String refreshToken) {
        OAuth.Answer answer = OAuth.post(
                client.tokenEndpoint(),
                Map.of("grant_type", "refresh_token", "client_id", client.id(), "refresh_token", refreshToken));
        if (answer.accessToken() == null) {
            throw answer.refusal(ended() + " The identity provider said");
        }
        return save(client, answer, refreshToken);
    }

    /** The file goes first, so that a provider that is down can't keep someone logged in here. */
    void end() throws IOException {
        Tokens tokens = read();
        Files.delete(file);
        Client client = tokens.client();
        if (client == null) {
            Api.anonymous(server, SessionsApi.class).signOut(new Secret(tokens.refreshToken()));
        } else if (!client.revocationEndpoint().isEmpty()) {
            OAuth.send(client.revocationEndpoint(), Map.of("client_id", client.id(), "token", tokens.refreshToken()))
                    .close();
        }
    }

    private Tokens read() {
        try {
            return ContractJson.MAPPER.readValue(file.toFile(), Tokens.class);
        } catch (IOException none) {
            throw new ApiException(
                    Exit.NOT_ALLOWED,
                    "You are not logged in to " + server + ". Run `waymark login --server " + server
                            + "`, or set WAYMARK_TOKEN to an API key.");
        }
    }
}
