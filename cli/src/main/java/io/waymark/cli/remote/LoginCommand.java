package io.waymark.cli.remote;

import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.core.code.Base62;
import java.io.IOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** A built-in account's password or, with an identity provider, a sign-in that is confirmed in the console. */
@Command(
        name = "login",
        description = "Logs in to a server: with a password, or by way of a browser if it has an identity provider.",
        footer = {"", "Example:", "  waymark login --server https://console.example.com"})
public final class LoginCommand implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    @Mixin
    private ServerOptions server;

    @Mixin
    private PasswordLogin password;

    @Override
    public Integer call() throws IOException {
        String address = server.address();
        AccessToken token;
        if (Api.anonymous(address, AccessApi.class).login().builtInAccounts()) {
            token = password.logIn(address);
        } else {
            password.requireUnused();
            token = logInByBrowser(address);
        }
        System.err.println(Terminal.plain("Logged in to " + address + " as " + token.name() + "."));
        return Exit.DONE.code();
    }

    /** Only the secret's hash leaves this machine until the session exists, so the address alone opens nothing. */
    private static AccessToken logInByBrowser(String address) {
        String secret = Base62.random(new SecureRandom(), 43);
        String hash = LoginCode.hashOf(secret);
        System.err.println("Open " + address + LoginCode.PAGE + "?login=" + hash + " and confirm the code "
                + LoginCode.shown(hash));
        RetryPolicy<AccessToken> untilConfirmed = RetryPolicy.<AccessToken>builder()
                .handleIf(failure -> failure instanceof ApiException refused
                        && (refused.exit() == Exit.NOT_ALLOWED || refused.exit() == Exit.TRY_LATER))
                .withDelay(PAUSE)
                .withMaxRetries(-1)
                .withMaxDuration(PATIENCE)
                .build();
        try {
            AccessToken token = Failsafe.with(untilConfirmed)
                    .get(() -> Api.anonymous(address, SessionsApi.class).token(new Secret(secret)));
            new SavedLogin(address).save(secret, token);
            return token;
        } catch (ApiException refused) {
            throw refused.exit() == Exit.NOT_ALLOWED
                    ? new ApiException(
                            Exit.NOT_ALLOWED, "The code was not confirmed within 10 minutes. Run the command again.")
                    : refused;
        }
    }
}
