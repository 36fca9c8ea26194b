package io.waymark.cli.administration;

import static java.util.Objects.requireNonNullElse;

import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.access.AccessApi;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.AccessApi.NewApiKey;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "keys",
        description = "Makes, lists and revokes API keys.",
        footer = {"", "Examples:", "  waymark keys create mailing-job --scopes read,create", "  waymark keys list --all"
        })
public final class KeysCommand {
    @Command(description = "Lists the workspace's keys.")
    void list(
            @Option(names = "--all", description = "Every workspace's. For operators.") boolean all,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        (all ? server.connectAsOperator() : server.connect())
                .of(AccessApi.class)
                .keys(all)
                .keys()
                .forEach(key -> output.print(key, KeysCommand::describe));
    }

    @Command(description = "Makes a key and prints it. It is never shown again.")
    void create(
            @Parameters(paramLabel = "NAME") String name,
            @Option(
                            names = "--scopes",
                            required = true,
                            split = ",",
                            paramLabel = "SCOPE",
                            description = "Any of read, create and manage; for operators, also moderate and audit.")
                    List<String> scopes,
            @Option(names = "--expires-at", paramLabel = "TIME", description = "Such as 2030-09-04T10:00:00Z.")
                    @Nullable
                    String expiresAt,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        output.print(
                server.connect().of(AccessApi.class).createKey(new NewApiKey(name, scopes, expiresAt)),
                made -> String.valueOf(made.key()));
    }

    @Command(description = "Revokes a key. An operator can revoke any.")
    void revoke(@Parameters(paramLabel = "ID") String id, @Mixin ServerOptions server) {
        server.connect().of(AccessApi.class).revokeKey(id);
    }

    private static String describe(ApiKeyView key) {
        return "%s  %s  %s  %s  by %s  %s"
                .formatted(
                        key.id(),
                        key.hint(),
                        key.workspace(),
                        String.join(",", key.scopes()),
                        requireNonNullElse(key.createdByName(), key.createdBy()),
                        key.name());
    }
}
