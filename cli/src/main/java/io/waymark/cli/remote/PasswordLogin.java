package io.waymark.cli.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.account.SessionsApi.SignIn;
import io.waymark.core.input.InvalidInputException;
import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Signs in to a built-in account. The password is never an argument, which other users of the machine could see. */
final class PasswordLogin {
    @Option(names = "--username", paramLabel = "NAME", description = "A built-in account. Default: ask.")
    private @Nullable String username;

    @Option(names = "--password-stdin", description = "Read its password from the first line of standard input.")
    private boolean fromInput;

    AccessToken logIn(String address) throws IOException {
        Session session = Api.anonymous(address, SessionsApi.class).signIn(fromInput ? piped() : typed());
        new SavedLogin(address).save(session.secret(), session.token());
        return session.token();
    }

    void requireUnused() {
        if (username != null || fromInput) {
            throw new InvalidInputException(
                    fromInput ? "--password-stdin" : "--username",
                    "This is for built-in accounts, and the server has an identity provider. Leave it out.");
        }
    }

    private SignIn piped() throws IOException {
        if (username == null) {
            throw new InvalidInputException("--password-stdin", "Give --username too.");
        }
        String line = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
        return new SignIn(username, requireNonNullElse(line, ""));
    }

    @SuppressWarnings("SystemConsoleNull") // It is null on Java 17, and again from 25.
    private SignIn typed() {
        Console terminal = System.console();
        if (terminal == null) {
            throw new ApiException(
                    Exit.FAILED, "There is no terminal to ask for a password. Use --username and --password-stdin.");
        }
        String name = username != null ? username : terminal.readLine("Username: ");
        return new SignIn(name, new String(requireNonNullElse(terminal.readPassword("Password: "), new char[0])));
    }
}
