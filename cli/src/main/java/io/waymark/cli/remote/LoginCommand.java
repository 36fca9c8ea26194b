package io.waymark.cli.remote;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.waymark.contract.access.AccessApi.DeviceLogin;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** A built-in account's password or, with an identity provider, the device authorization grant of RFC 8628. */
@Command(
        name = "login",
        description = "Logs in to a server: with a password, or by way of a browser if it has an identity provider.",
        footer = {"", "Example:", "  waymark login --server https://console.example.com"})
public final class LoginCommand implements Callable<Integer> {
    private static final String DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
    private static final long DEFAULT_PAUSE_SECONDS = 5;

    @Mixin
    private ServerOptions server;

    @Mixin
    private PasswordLogin password;

    @Override
    public Integer call() throws InterruptedException, IOException {
        String address = server.address();
        DeviceLogin login = OAuth.get(address + "/api/v1/login", DeviceLogin.class);
        if (login.builtInAccounts()) {
            password.logIn(address);
        } else {
            password.requireUnused();
            logInAtProvider(address, login);
        }
        System.err.println("Logged in to " + address + ".");
        return Exit.DONE.code();
    }

    private static void logInAtProvider(String address, DeviceLogin login) throws InterruptedException {
        OAuth.Provider provider = OAuth.get(
                login.issuer().replaceFirst("/$", "") + "/.well-known/openid-configuration", OAuth.Provider.class);
        if (provider.deviceAuthorizationEndpoint() == null) {
            throw new ApiException(Exit.FAILED, "This server's identity provider has no device login. Use an API key.");
        }
        SavedLogin.Client client = new SavedLogin.Client(
                login.clientId(), provider.tokenEndpoint(), Strings.nullToEmpty(provider.revocationEndpoint()));
        OAuth.Answer device = OAuth.post(
                provider.deviceAuthorizationEndpoint(), Map.of("client_id", client.id(), "scope", login.scope()));
        if (device.deviceCode() == null) {
            throw device.refusal("The identity provider refused the client '" + client.id() + "'");
        }
        String page =
                device.verificationUriComplete() == null ? device.verificationUri() : device.verificationUriComplete();
        System.err.println("Open " + page + " and confirm the code " + device.userCode());
        new SavedLogin(address).save(client, poll(client, device), "");
    }

    private static OAuth.Answer poll(SavedLogin.Client client, OAuth.Answer device) throws InterruptedException {
        Instant end = Instant.now().plusSeconds(device.expiresIn());
        long pause = requireNonNullElse(device.interval(), DEFAULT_PAUSE_SECONDS);
        while (Instant.now().isBefore(end)) {
            TimeUnit.SECONDS.sleep(pause);
            OAuth.Answer answer = OAuth.post(
                    client.tokenEndpoint(),
                    Map.of(
                            "grant_type",
                            DEVICE_GRANT,
                            "client_id",
                            client.id(),
                            "device_code",
                            requireNonNull(device.deviceCode())));
            String error = Strings.nullToEmpty(answer.error());
            if (answer.accessToken() != null) {
                return answer;
            } else if (error.equals("slow_down")) {
                pause += DEFAULT_PAUSE_SECONDS;
            } else if (!error.equals("authorization_pending")) {
                throw answer.refusal("The login failed");
            }
        }
        throw new ApiException(Exit.NOT_ALLOWED, "The code expired before it was confirmed. Run the command again.");
    }
}
