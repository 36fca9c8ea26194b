package io.waymark.create.account.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.hash.Hashing;
import io.waymark.api.provider.Claims;
import io.waymark.api.provider.Preset;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.contract.access.Identity;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.account.SessionsApi.ProviderRedirect;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.input.Input;
import io.waymark.create.storage.RandomSecrets;
import jakarta.inject.Singleton;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The authorization code flow of OpenID Connect, with PKCE. A person is read from the ID token and UserInfo. Calls block. */
@Singleton
public final class IdentityProvider {
    private static final Logger LOG = Logger.getLogger(IdentityProvider.class);

    private final ProviderEndpoints endpoints;
    private final IdTokens idTokens;
    private final Claims claims;
    private final Preset preset;
    private final String scope;
    private final Optional<String> consoleClient;

    IdentityProvider(
            ProviderEndpoints endpoints,
            IdTokens idTokens,
            Claims claims,
            ProviderSettings settings,
            @ConfigProperty(name = "waymark.oidc.client-id") Optional<String> consoleClient) {
        this.endpoints = endpoints;
        this.idTokens = idTokens;
        this.claims = claims;
        this.preset = Preset.of(settings);
        this.scope = Stream.concat(Stream.of("openid"), settings.scopes().orElse(preset.scopes()).stream())
                .distinct()
                .collect(Collectors.joining(" "));
        this.consoleClient = consoleClient;
    }

    public ProviderRedirect start(ProviderClient client) {
        String state = RandomSecrets.next();
        String verifier = RandomSecrets.next();
        HttpUrl.Builder url = endpoints
                .required("authorization_endpoint")
                .newBuilder()
                .addQueryParameter("response_type", "code")
                .addQueryParameter("client_id", client.id())
                .addQueryParameter("redirect_uri", client.redirectUri())
                .addQueryParameter("scope", scope)
                .addQueryParameter("state", state)
                .addQueryParameter("nonce", challengeOf(verifier))
                .addQueryParameter("code_challenge", challengeOf(verifier))
                .addQueryParameter("code_challenge_method", "S256");
        preset.authorizationParameters().forEach(url::addQueryParameter);
        return new ProviderRedirect(url.toString(), state, verifier);
    }

    public ProviderLogin finish(ProviderClient client, String code, String verifier) {
        JsonNode tokens = grant(
                        client,
                        Map.of(
                                "grant_type",
                                "authorization_code",
                                "code",
                                code,
                                "code_verifier",
                                verifier,
                                "redirect_uri",
                                String.valueOf(client.redirectUri())))
                .orElseThrow(() -> ProblemException.unauthenticated(
                        "The identity provider refused the sign-in's code. It may have lapsed."));
        if (!tokens.hasNonNull("id_token")) {
            throw ProblemException.unauthenticated(
                    "The identity provider gave no id_token. Allow the client the openid scope.");
        }
        // The nonce binds the code to this browser where a provider ignores PKCE.
        if (!Claims.payloadOf(tokens.path("id_token").asText())
                .path("nonce")
                .asText()
                .equals(challengeOf(verifier))) {
            throw ProblemException.unauthenticated("The ID token's nonce claim is missing, or is another sign-in's.");
        }
        ProviderLogin login = read(client, tokens, null);
        // Or whoever has an application at the same provider could come in as that application's users.
        if (consoleClient.map(id -> !id.equals(client.id())).orElse(login.accessToken() == null)) {
            throw ProblemException.unauthenticated("The client " + Input.quote(String.valueOf(client.id()))
                    + " is not the create service's WAYMARK_OIDC_CLIENT_ID.");
        }
        return login;
    }

    /** Empty if the provider says that the login is over. It throws if the provider can't be asked. */
    public Optional<ProviderLogin> renew(ProviderLogin login) {
        return grant(
                        login.client(),
                        Map.of("grant_type", "refresh_token", "refresh_token", requireNonNull(login.refreshToken())))
                .map(tokens -> read(login.client(), tokens, login))
                .filter(renewed ->
                        renewed.identity().subject().equals(login.identity().subject()));
    }

    /** Empty where the provider has no such page. Cognito's takes a parameter of its own. */
    public Optional<String> logoutUrl(ProviderLogin login) {
        String back = String.valueOf(
                HttpUrl.get(String.valueOf(login.client().redirectUri())).resolve("/"));
        return endpoints
                .optional("end_session_endpoint")
                .map(page -> page.newBuilder()
                        .addQueryParameter("client_id", login.client().id())
                        .addQueryParameter("id_token_hint", login.idToken())
                        .addQueryParameter(preset == Preset.COGNITO ? "logout_uri" : "post_logout_redirect_uri", back)
                        .toString());
    }

    private Optional<JsonNode> grant(ProviderClient client, Map<String, String> fields) {
        ProviderEndpoints.Answer answer = endpoints.post(endpoints.required("token_endpoint"), client, fields);
        String error = answer.body().path("error").asText();
        // The second is Dex's word for a refresh token that it no longer knows.
        if (error.equals("invalid_grant") || (preset == Preset.DEX && error.equals("invalid_request"))) {
            return Optional.empty();
        }
        if (answer.status() != 200 || !answer.body().hasNonNull("access_token")) {
            throw ProviderEndpoints.unavailable(("Its token endpoint answered " + answer.status() + " " + error + ". "
                            + answer.body().path("error_description").asText())
                    .strip());
        }
        return Optional.of(answer.body());
    }

    /** A refresh may bring no new ID token, and no new refresh token. */
    private ProviderLogin read(ProviderClient client, JsonNode tokens, @Nullable ProviderLogin earlier) {
        String accessToken = tokens.path("access_token").asText();
        boolean hasIdToken = tokens.hasNonNull("id_token");
        String idToken = hasIdToken
                ? tokens.path("id_token").asText()
                : requireNonNull(earlier).idToken();
        JsonNode ofIdToken = hasIdToken ? idTokens.verify(idToken, client) : Claims.payloadOf(idToken);
        JsonNode ofAccessToken = Claims.payloadOf(accessToken);
        // The later win. Keycloak puts roles into the access token alone.
        ObjectNode merged = JsonNodeFactory.instance.objectNode();
        for (JsonNode source : List.of(ofAccessToken, ofIdToken, userInfo(accessToken, ofIdToken))) {
            // An address and the word on it must come from one place.
            if (source.has("email")
                    && merged.has("email")
                    && !source.get("email").equals(merged.get("email"))) {
                merged.remove(List.of("email_verified", "xms_edov"));
            }
            source.forEachEntry(merged::set);
        }
        Identity identity = claims.ofSignIn(merged);
        if (merged.path("_claim_names").has("groups")) {
            LOG.warnf(
                    "%s is in too many groups for a token, and so gets none. Have the provider send only those that are assigned to Waymark.",
                    identity.subject());
        }
        return new ProviderLogin(
                client,
                identity,
                idToken,
                tokens.hasNonNull("refresh_token") || earlier == null
                        ? tokens.path("refresh_token").textValue()
                        : earlier.refreshToken(),
                claims.isForWaymark(ofAccessToken) ? accessToken : null);
    }

    /** Entra's has nothing that its ID token lacks, and refuses an access token that is for another API. */
    private JsonNode userInfo(String accessToken, JsonNode ofIdToken) {
        Optional<HttpUrl> url = endpoints.optional("userinfo_endpoint").filter(any -> preset != Preset.ENTRA);
        if (url.isEmpty()) {
            return MissingNode.getInstance();
        }
        JsonNode info =
                endpoints.get(new Request.Builder().url(url.get()).header("Authorization", "Bearer " + accessToken));
        if (!info.path("sub").equals(ofIdToken.path("sub"))) {
            throw ProblemException.unauthenticated("UserInfo's sub claim is missing, or is not the ID token's.");
        }
        return info;
    }

    private static String challengeOf(String verifier) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Hashing.sha256().hashString(verifier, UTF_8).asBytes());
    }
}
