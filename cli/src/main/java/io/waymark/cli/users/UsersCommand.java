package io.waymark.cli.users;

import io.waymark.cli.local.LocalStack;
import io.waymark.cli.remote.Api;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.cli.remote.Terminal;
import io.waymark.contract.account.AccountsApi;
import io.waymark.contract.account.AccountsApi.AccountChange;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.NewAccount;
import io.waymark.contract.account.AccountsApi.NewIdentity;
import io.waymark.contract.account.AccountsApi.PasswordLink;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "users",
        description = "Manages people. On the machine that runs `serve` it needs no login.",
        footer = {"", "Examples:", "  waymark users add editor1 --groups team", "  waymark users reset admin"})
public final class UsersCommand {
    static final class Rights {
        @Option(
                names = "--roles",
                paramLabel = "ROLE",
                split = ",",
                description = "Any of operator, moderator, creator and unlimited, or '' for none.")
        private @Nullable List<String> roles;

        @Option(
                names = "--groups",
                paramLabel = "GROUP",
                split = ",",
                description = "team to edit that workspace, team/viewers to read it, or '' for none.")
        private @Nullable List<String> groups;

        AccountChange change() {
            return new AccountChange(filled(roles), filled(groups), null);
        }

        private static @Nullable List<String> filled(@Nullable List<String> names) {
            return names == null
                    ? null
                    : names.stream().filter(name -> !name.isBlank()).toList();
        }
    }

    @Command(description = "Lists the accounts, with their states, roles and groups.")
    void list(@Parameters(paramLabel = "TEXT", arity = "0..1") @Nullable String text, @Mixin ServerOptions server) {
        AccountsApi accounts = accounts(server);
        Api.pages(cursor -> accounts.list(text, cursor), AccountList::nextCursor)
                .forEach(page -> page.accounts().forEach(UsersCommand::print));
    }

    @Command(description = "Lets another identity at the provider sign in as this person.")
    void attach(
            @Parameters(paramLabel = "NAME") String name,
            @Parameters(paramLabel = "SUBJECT", description = "The sub of its ID token.") String subject,
            @Option(names = "--issuer", description = "Default: the present one.") @Nullable String issuer,
            @Mixin ServerOptions server) {
        print(accounts(server).attach(name, new NewIdentity(subject, issuer)));
    }

    @Command(description = "Adds a built-in account, and prints the link at which they choose a password.")
    void add(@Parameters(paramLabel = "NAME") String name, @Mixin Rights rights, @Mixin ServerOptions server) {
        AccountChange given = rights.change();
        print(accounts(server).add(new NewAccount(name, given.roles(), given.groups())));
    }

    @Command(description = "Replaces a person's roles or groups.")
    void edit(@Parameters(paramLabel = "NAME") String name, @Mixin Rights rights, @Mixin ServerOptions server) {
        print(accounts(server).change(name, rights.change()));
    }

    @Command(description = "Ends a person's password and sessions, and prints a new link.")
    void reset(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        print(accounts(server).reset(name));
    }

    @Command(
            description =
                    "Ends a person's sessions and personal API keys. It lists the team keys that they made. Their links keep redirecting.")
    void deactivate(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        AccountView account = accounts(server).change(name, new AccountChange(null, null, false));
        print(account);
        account.teamKeys()
                .forEach(key -> System.out.println(Terminal.plain(
                        "  still works: the key %s (%s) of %s".formatted(key.id(), key.name(), key.workspace()))));
    }

    @Command(description = "Lets a deactivated person sign in again.")
    void activate(@Parameters(paramLabel = "NAME") String name, @Mixin ServerOptions server) {
        print(accounts(server).change(name, new AccountChange(null, null, true)));
    }

    private static AccountsApi accounts(ServerOptions server) {
        return server.namesNothing()
                ? new FromTheHost(LocalStack.require())
                : server.connectAsOperator().of(AccountsApi.class);
    }

    private static void print(PasswordLink link) {
        System.err.println(Terminal.plain("%s chooses a password at this link. It works once, until %s."
                .formatted(link.username(), link.expiresAt().truncatedTo(ChronoUnit.SECONDS))));
        System.out.println(Terminal.plain(link.url()));
    }

    private static void print(AccountView account) {
        System.out.println(Terminal.plain("%-24s  %-11s  user:%s  roles: %s  groups: %s"
                .formatted(
                        account.label(),
                        state(account),
                        account.id(),
                        listed(account.roles()),
                        listed(account.groups()))));
    }

    private static String state(AccountView account) {
        if (!account.active()) {
            return "deactivated";
        }
        if (account.trial()) {
            return "trial";
        }
        return account.hasPassword() || account.username() == null ? "active" : "no password";
    }

    private static String listed(List<String> names) {
        return names.isEmpty() ? "-" : String.join(",", names);
    }
}
