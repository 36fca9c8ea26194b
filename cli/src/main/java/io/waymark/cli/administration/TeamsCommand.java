package io.waymark.cli.administration;

import com.google.common.collect.Streams;
import io.waymark.cli.links.Output;
import io.waymark.cli.remote.ServerOptions;
import io.waymark.contract.access.TeamsApi;
import io.waymark.contract.access.TeamsApi.RoleChoice;
import io.waymark.contract.access.TeamsApi.TeamName;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.WorkspaceIds;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "teams",
        description = "Makes teams, and manages who is in them. TEAM is an id, or the name of one of yours.",
        footer = {"", "Examples:", "  waymark teams create Marketing", "  waymark teams invite Marketing --role viewer"
        })
public final class TeamsCommand {
    private static final String ROLE = "owner, editor or viewer.";

    @Command(description = "Lists your teams, with their ids.")
    void list(@Mixin Output output, @Mixin ServerOptions server) {
        teams(server)
                .list()
                .teams()
                .forEach(team -> output.print(
                        team,
                        each -> "%s  %-6s  %s".formatted(each.id(), each.role().spelling(), each.name())));
    }

    @Command(description = "Makes a team, and prints its id, which --workspace takes.")
    void create(@Parameters(paramLabel = "NAME") String name, @Mixin Output output, @Mixin ServerOptions server) {
        output.print(teams(server).create(new TeamName(name)), TeamView::id);
    }

    @Command(description = "Shows a team's members and open invitations.")
    void show(@Parameters(paramLabel = "TEAM") String team, @Mixin Output output, @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        output.print(api.get(idOf(api, team)), TeamsCommand::describe);
    }

    @Command(description = "Renames a team.")
    void rename(
            @Parameters(paramLabel = "TEAM") String team,
            @Parameters(paramLabel = "NAME") String name,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        output.print(api.rename(idOf(api, team), new TeamName(name)), TeamsCommand::describe);
    }

    @Command(description = "Deletes a team that has no links or domains, and revokes its keys.")
    void delete(@Parameters(paramLabel = "TEAM") String team, @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        api.delete(idOf(api, team));
    }

    @Command(description = "Prints a link that lets one person in, within 7 days.")
    void invite(
            @Parameters(paramLabel = "TEAM") String team,
            @Option(names = "--role", defaultValue = "editor", description = ROLE + " Default: editor.") String role,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        output.print(api.invite(idOf(api, team), new RoleChoice(role)), made -> String.valueOf(made.url()));
    }

    @Command(description = "Withdraws an invitation.")
    void withdraw(
            @Parameters(paramLabel = "TEAM") String team,
            @Parameters(paramLabel = "INVITATION", description = "Its id.") String invitation,
            @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        api.withdraw(idOf(api, team), invitation);
    }

    @Command(description = "Joins a team by an invitation's link.")
    void join(@Parameters(paramLabel = "LINK") String link, @Mixin Output output, @Mixin ServerOptions server) {
        output.print(
                teams(server).accept(new Secret(link.strip().replaceFirst(".*secret=", ""))), TeamsCommand::describe);
    }

    @Command(description = "Changes a member's role. An operator can add any account this way.")
    void role(
            @Parameters(paramLabel = "TEAM") String team,
            @Parameters(paramLabel = "ACCOUNT", description = "Its id.") String account,
            @Parameters(paramLabel = "ROLE", description = ROLE) String role,
            @Mixin Output output,
            @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        output.print(api.setRole(idOf(api, team), account, new RoleChoice(role)), TeamsCommand::describe);
    }

    @Command(description = "Removes a member, who may be yourself.")
    void remove(
            @Parameters(paramLabel = "TEAM") String team,
            @Parameters(paramLabel = "ACCOUNT", description = "Its id.") String account,
            @Mixin ServerOptions server) {
        TeamsApi api = teams(server);
        api.remove(idOf(api, team), account);
    }

    private static TeamsApi teams(ServerOptions server) {
        return server.connect().of(TeamsApi.class);
    }

    private static String idOf(TeamsApi api, String team) {
        if (WorkspaceIds.isTeam(team)) {
            return team;
        }
        List<String> ids = api.list().teams().stream()
                .filter(each -> each.name().equals(team))
                .map(NamedWorkspace::id)
                .toList();
        if (ids.size() != 1) {
            throw new InvalidInputException(
                    "TEAM",
                    ids.size() + " of your teams are called " + Input.quote(team)
                            + ". Use an id from `waymark teams list`.");
        }
        return ids.get(0);
    }

    private static String describe(TeamView team) {
        return Streams.concat(
                        Stream.of(team.id() + "  " + team.name()),
                        team.members().stream()
                                .map(member -> "  %-6s  %s  %s"
                                        .formatted(member.role().spelling(), member.account(), member.name())),
                        team.invitations().stream()
                                .map(open -> "  %-6s  invitation %s, until %s"
                                        .formatted(open.role().spelling(), open.id(), open.expiresAt())))
                .collect(Collectors.joining("\n"));
    }
}
