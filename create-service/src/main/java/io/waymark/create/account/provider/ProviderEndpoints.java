package io.waymark.create.account.provider;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.PathSegment;
import io.waymark.outbound.OutboundHttp;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import okhttp3.Credentials;
import okhttp3.FormBody;
import okhttp3.HttpUrl;
import okhttp3.Request;

/** The identity provider's discovery document, and calls to the addresses in it. They block. */
@Singleton
final class ProviderEndpoints {
    private static final Duration DEADLINE = Duration.ofSeconds(5);

    record Answer(int status, JsonNode body) {}

    private final OutboundHttp http = new OutboundHttp(DEADLINE);
    private final String issuer;
    private final Supplier<JsonNode> discovery =
            Suppliers.memoizeWithExpiration(this::discover, Duration.ofMinutes(10));

    ProviderEndpoints(ProviderSettings settings) {
        this.issuer = CharMatcher.is('/').trimTrailingFrom(settings.issuer().orElse(""));
    }

    /** As the provider itself spells it. */
    String issuer() {
        return discovery.get().path("issuer").asText();
    }

    Optional<HttpUrl> optional(String name) {
        return Optional.ofNullable(HttpUrl.parse(discovery.get().path(name).asText()));
    }

    HttpUrl required(String name) {
        return optional(name).orElseThrow(() -> unavailable("Its discovery document has no " + name + "."));
    }

    /** Basic authentication is the standard's default, so the form is used only where the provider lists nothing else. */
    Answer post(HttpUrl url, ProviderClient client, Map<String, String> fields) {
        List<String> methods = discovery
                .get()
                .path("token_endpoint_auth_methods_supported")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        String id = Strings.nullToEmpty(client.id());
        String secret = Strings.nullToEmpty(client.secret());
        FormBody.Builder form = new FormBody.Builder();
        fields.forEach(form::add);
        Request.Builder request = new Request.Builder().url(url);
        if (secret.isEmpty()) {
            form.add("client_id", id);
        } else if (methods.isEmpty() || methods.contains("client_secret_basic")) {
            request.header("Authorization", Credentials.basic(PathSegment.encode(id), PathSegment.encode(secret)));
        } else {
            form.add("client_id", id).add("client_secret", secret);
        }
        return send(request.post(form.build()));
    }

    JsonNode get(Request.Builder request) {
        Answer answer = send(request);
        if (answer.status() != 200 || !answer.body().isObject()) {
            throw unavailable(request.build().url() + " answered " + answer.status()
                    + (answer.status() == 200 ? ", and not with JSON." : "."));
        }
        return answer.body();
    }

    private JsonNode discover() {
        ProblemType.CONFLICT.throwIf(
                issuer.isEmpty(), "There is no identity provider: people sign in with built-in accounts.");
        JsonNode document = get(new Request.Builder().url(issuer + "/.well-known/openid-configuration"));
        String named = document.path("issuer").asText();
        if (!CharMatcher.is('/').trimTrailingFrom(named).equals(issuer)) {
            throw unavailable("It calls itself " + named + ", and WAYMARK_OIDC_ISSUER must say the same.");
        }
        return document;
    }

    private Answer send(Request.Builder request) {
        OutboundHttp.Reply reply;
        try {
            reply = http.send(request.header("Accept", "application/json").build())
                    .join();
        } catch (CompletionException unreachable) {
            throw unavailable("It isn't answering.");
        }
        try {
            return new Answer(reply.status(), ContractJson.MAPPER.readTree(reply.body()));
        } catch (JsonProcessingException notJson) {
            return new Answer(reply.status(), MissingNode.getInstance());
        }
    }

    static ProblemException unavailable(String why) {
        return ProblemType.UNAVAILABLE
                .with("The identity provider can't be used. " + why)
                .retryAfter(DEADLINE);
    }
}
