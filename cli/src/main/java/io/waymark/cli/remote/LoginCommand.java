package io.waymark.cli.remote;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The device authorization grant of RFC 8628. */
@Command(
        name = "login",
        description = "Logs in to a server, by way of a browser on any device.",
        footer = {"", "Example:", "  waymark login --server https://console.example.com"})
public final class LoginCommand implements Callable<Integer> {
    private static final String DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
    private static final long DEFAULT_PAUSE_SECONDS = 5;

    @Mixin
    private ServerOptions server;

    @Override
    public Integer call() throws InterruptedException {
        String address = server.address();
        JsonNode login = OAuth.get(address + "/api/v1/login");
        JsonNode provider =
                OAuth.get(login.path("issuer").asText().replaceFirst("/$", "") + "/.well-known/openid-configuration");
        if (!provider.has("device_authorization_endpoint")) {
            throw new ApiException(Exit.FAILED, "This server's identity provider has no device login. Use an API key.");
        }
        SavedLogin.Client client = new SavedLogin.Client(
                login.path("clientId").asText(),
                provider.path("token_endpoint").asText(),
                provider.path("revocation_endpoint").asText());
        JsonNode device = OAuth.post(
                provider.path("device_authorization_endpoint").asText(),
                "client_id",
                client.id(),
                "scope",
                login.path("scope").asText());
        if (!device.has("device_code")) {
            throw OAuth.refusal("The identity provider refused the client '" + client.id() + "'", device);
        }
        System.err.println("Open "
                + device.path("verification_uri_complete")
                        .asText(device.path("verification_uri").asText()) + " and confirm the code "
                + device.path("user_code").asText());
        new SavedLogin(address).save(client, poll(client, device), "");
        System.err.println("Logged in to " + address + ".");
        return Exit.DONE.code();
    }

    private static JsonNode poll(SavedLogin.Client client, JsonNode device) throws InterruptedException {
        Instant end = Instant.now().plusSeconds(device.path("expires_in").asLong());
        long pause = device.path("interval").asLong(DEFAULT_PAUSE_SECONDS);
        while (Instant.now().isBefore(end)) {
            TimeUnit.SECONDS.sleep(pause);
            JsonNode answer = OAuth.post(
                    client.tokenEndpoint(),
                    "grant_type",
                    DEVICE_GRANT,
                    "client_id",
                    client.id(),
                    "device_code",
                    device.path("device_code").asText());
            String error = answer.path("error").asText();
            if (answer.has("access_token")) {
                return answer;
            } else if (error.equals("slow_down")) {
                pause += DEFAULT_PAUSE_SECONDS;
            } else if (!error.equals("authorization_pending")) {
                throw OAuth.refusal("The login failed", answer);
            }
        }
        throw new ApiException(Exit.NOT_ALLOWED, "The code expired before it was confirmed. Run the command again.");
    }
}
