package io.waymark.create.workspace.team;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Audit;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.ActiveAccount;
import io.waymark.create.workspace.CreationPolicy;
import io.waymark.create.workspace.WebhooksAndShares;
import io.waymark.create.workspace.WriteLock;
import io.waymark.create.workspace.key.ApiKey;
import io.waymark.create.workspace.limit.LimitSettings;
import io.waymark.create.workspace.limit.WorkspaceRow;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Makes teams, and changes who is in them. */
@Singleton
final class Teams {
    private static final int LONGEST_NAME = 100;

    private final Database database;
    private final TeamAccess access;
    private final CreationPolicy creators;
    private final int mostOfOneMaker;
    private final Clock clock;

    Teams(Database database, TeamAccess access, CreationPolicy creators, LimitSettings limits, Clock clock) {
        this.database = database;
        this.access = access;
        this.creators = creators;
        this.mostOfOneMaker = limits.teams();
        this.clock = clock;
    }

    Uni<List<NamedWorkspace>> of(Caller caller) {
        return database.readEntities(() -> TeamMember.teamsOf(caller.subject()));
    }

    Uni<TeamView> make(Caller caller, @Nullable String name) {
        creators.require(caller);
        Team team = new Team();
        team.id = "team:" + UUID.randomUUID();
        team.name = checked(name);
        team.madeBy = caller.subject();
        team.createdAt = clock.instant();
        return database.writeEntities(() -> ActiveAccount.require(caller)
                .call(() -> TeamAccess.requireNotSuspended(WorkspaceIds.personal(team.madeBy)))
                .call(() -> requireNoneSuspended(team.madeBy))
                .chain(() -> Team.count("madeBy", team.madeBy))
                .invoke(made -> ProblemType.CONFLICT.throwIf(
                        made >= mostOfOneMaker, "A person can make " + mostOfOneMaker + " teams. Delete one first."))
                .call(() -> TeamMember.requireRoom(team.id, team.madeBy))
                .call(() -> team.persistAndFlush())
                .call(() ->
                        TeamMember.of(team.id, team.madeBy, MemberRole.OWNER).persistAndFlush())
                .call(() -> WorkspaceRow.of(team.id))
                .call(() -> Audit.add(team.id, team.madeBy, "team.created", team.id, ""))
                .chain(() -> view(team, MemberRole.OWNER)));
    }

    Uni<TeamView> get(Caller caller, String id) {
        return access.asMember(caller, id, opened -> view(opened.team(), opened.role()));
    }

    Uni<TeamView> rename(Caller caller, String id, @Nullable String name) {
        return access.asOwner(caller, id, team -> {
            team.name = checked(name);
            return Audit.add(id, caller.subject(), "team.renamed", id, "").chain(() -> view(team, MemberRole.OWNER));
        });
    }

    /** No link is made meanwhile. Keys go with the team, since nobody would be left to see them. */
    Uni<Void> delete(Caller caller, String id) {
        return access.asOwner(
                caller,
                id,
                team -> TeamAccess.requireNotSuspended(id)
                        .call(WriteLock::drain)
                        .chain(Panache::getSession)
                        .chain(session -> session.createNativeQuery(
                                        "SELECT EXISTS (SELECT FROM link WHERE workspace = ?1 AND (url IS NOT NULL OR behaviour LIKE '%fallbackUrl%')) OR EXISTS (SELECT FROM short_domain WHERE workspace = ?2)",
                                        Boolean.class)
                                .setParameter(1, id)
                                .setParameter(2, id)
                                .getSingleResult())
                        .invoke(inUse -> ProblemType.CONFLICT.throwIf(
                                inUse, "The team still has links or a domain. Move or delete them first."))
                        .chain(() -> ApiKey.<ApiKey>list("workspace", id))
                        .call(keys -> ApiKey.revokeAll(keys, caller.subject()))
                        .call(() -> WebhooksAndShares.endAll(id, caller.subject()))
                        .call(() -> Audit.add(id, caller.subject(), "team.deleted", id, team.name))
                        .chain(team::delete));
    }

    /** Only an operator adds someone who was not invited. */
    Uni<TeamView> setRole(Caller caller, String id, String account, MemberRole role) {
        MemberRole callersRole =
                account.equals(caller.subject()) && !caller.may(Permission.OPERATE) ? role : MemberRole.OWNER;
        return access.asOwner(
                caller,
                id,
                team -> TeamMember.<TeamMember>findById(new TeamMember.Key(id, account))
                        .chain(member ->
                                member != null ? Uni.createFrom().item(member) : addUninvited(caller, id, account))
                        .invoke(member -> member.role = role)
                        .call(() -> settle(id, account, role))
                        .call(() -> Audit.add(id, caller.subject(), "member.role-set", account, role.spelling()))
                        .chain(() -> view(team, callersRole)));
    }

    /** Anyone may leave. */
    Uni<Void> remove(Caller caller, String id, String account) {
        return access.asMember(caller, id, opened -> {
            if (!account.equals(caller.subject())) {
                opened.requireOwner();
            }
            return TeamMember.deleteById(new TeamMember.Key(id, account))
                    .invoke(removed -> ProblemType.NOT_FOUND.throwIf(!removed, "The team has no such member."))
                    .call(() -> settle(id, account, null))
                    .chain(() -> Audit.add(id, caller.subject(), "member.removed", account, ""));
        });
    }

    Uni<TeamView> view(Team team, MemberRole role) {
        return TeamMember.membersOf(team.id)
                .chain(members -> Invitation.<Invitation>list(
                                "teamId = ?1 and expiresAt > ?2 order by expiresAt", team.id, clock.instant())
                        .map(open -> new TeamView(
                                team.id,
                                team.name,
                                role,
                                members,
                                role == MemberRole.OWNER
                                        ? open.stream()
                                                .map(invitation -> invitation.view(null))
                                                .toList()
                                        : List.of())));
    }

    private static Uni<TeamMember> addUninvited(Caller caller, String team, String account) {
        ProblemType.NOT_FOUND.throwIf(!caller.may(Permission.OPERATE), "The team has no such member. Invite them.");
        return Panache.getSession()
                .chain(session -> session.createSelectionQuery("select count(*) from Account where id = ?1", Long.class)
                        .setParameter(1, account)
                        .getSingleResult())
                .invoke(found -> ProblemType.NOT_FOUND.throwIf(found == 0, "There is no account with that id."))
                .call(() -> TeamMember.requireRoom(team, account))
                .chain(() -> TeamMember.of(team, account, MemberRole.VIEWER).persist());
    }

    /** Someone who is no longer an owner could come back by an invitation of their own. */
    private static Uni<?> settle(String team, String account, @Nullable MemberRole role) {
        return role == MemberRole.OWNER
                ? Panache.flush()
                : Panache.flush()
                        .chain(() -> TeamMember.count("key.teamId = ?1 and role = ?2", team, MemberRole.OWNER))
                        .invoke(owners -> ProblemType.CONFLICT.throwIf(
                                owners == 0, "This is the team's last owner. Make someone else an owner first."))
                        .chain(() -> Invitation.delete("teamId = ?1 and invitedBy = ?2", team, account));
    }

    /** Or a suspension would cost a spammer one call. */
    private static Uni<Long> requireNoneSuspended(String maker) {
        return WorkspaceRow.count(
                        "suspendedAt is not null and id in (select t.id from Team t where t.madeBy = ?1)", maker)
                .invoke(suspended -> ProblemType.FORBIDDEN.throwIf(
                        suspended > 0, "A moderator has suspended a team that you made."));
    }

    private static String checked(@Nullable String name) {
        return Input.field("name", name).requiredLine(LONGEST_NAME).strip();
    }
}
