package io.waymark.cli.remote;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import io.waymark.cli.local.LocalStack;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.WebUrl;
import io.waymark.core.url.WorkspaceHeader;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which server a command talks to, and as whom. With no options it is the local stack. */
public final class ServerOptions {
    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "The API's address. Default: $WAYMARK_API_URL, else the local stack.")
    private @Nullable String server;

    @Option(
            names = "--api-key",
            paramLabel = "KEY",
            description =
                    "An API key or access token. Prefer $WAYMARK_TOKEN, which other users can't see. Default: the saved login.")
    private @Nullable String key;

    @Option(
            names = "--workspace",
            paramLabel = "GROUP",
            description = "Act in this group's workspace, or in the team with this id.")
    private @Nullable String workspace;

    @Option(names = "--user", paramLabel = "USER", description = "Act as this user of the local stack.")
    private @Nullable String user;

    /** On the local stack, as {@code user1} unless told otherwise. */
    public Api connect() {
        return connect("user1");
    }

    /** On the local stack, as {@code admin} unless told otherwise. */
    public Api connectAsOperator() {
        return connect("admin");
    }

    /** Whether the local stack is meant, and no caller is named. */
    public boolean namesNothing() {
        return named().isEmpty()
                && user == null
                && key == null
                && variable("WAYMARK_TOKEN").isEmpty();
    }

    /** The API's address, with no final slash. */
    String address() {
        return named().map(ServerOptions::checked)
                .orElseGet(() -> LocalStack.require().installation().apiUrl());
    }

    private Api connect(String localUser) {
        String address = address();
        return new Api(
                address,
                bearer(address, localUser),
                workspace == null ? null : headerValue("--workspace", WorkspaceHeader.write(workspace)));
    }

    private Supplier<String> bearer(String address, String localUser) {
        if (user != null) {
            if (named().isPresent()) {
                throw new InvalidInputException(
                        "--user", "This is for the local stack, and a server is named. Use an API key, or log in.");
            }
            return local(user);
        }
        Optional<String> given = Optional.ofNullable(key).or(() -> variable("WAYMARK_TOKEN"));
        if (given.isPresent()) {
            return Suppliers.ofInstance(headerValue("--api-key", given.get().strip()));
        }
        SavedLogin login = new SavedLogin(address);
        return named().isPresent() || login.exists() ? login::accessToken : local(localUser);
    }

    private static Supplier<String> local(String user) {
        return Suppliers.memoizeWithExpiration(() -> LocalStack.require().token(user), Duration.ofHours(1));
    }

    private Optional<String> named() {
        return Optional.ofNullable(server).or(() -> variable("WAYMARK_API_URL"));
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }

    private static String checked(String address) {
        WebUrl url = WebUrl.parse(address.contains("://") ? address : "https://" + address);
        String origin = url.scheme() + "://" + url.host() + (url.port() < 0 ? "" : ":" + url.port());
        if (!origin.matches("https?://[-.:\\[\\]a-z0-9]+") || url.path().length() > 1) {
            throw new InvalidInputException(
                    "--server", "'" + address + "' is not an address such as https://console.example.com.");
        }
        return origin;
    }

    private static String headerValue(String option, String value) {
        if (!CharMatcher.inRange(' ', '~').matchesAllOf(value)) {
            throw new InvalidInputException(option, "This holds a character that can't be sent in a header.");
        }
        return value;
    }
}
