package io.waymark.create.workspace.team;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.TeamsApi.InvitationOffer;
import io.waymark.contract.access.TeamsApi.InvitationView;
import io.waymark.contract.access.TeamsApi.TeamView;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Audit;
import io.waymark.create.audit.Names;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.RandomSecrets;
import io.waymark.create.workspace.ActiveAccount;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.stream.Stream;

/** Links that let one person into a team. Whoever holds one may use it, so it works once and lapses. */
@Singleton
final class Invitations {
    private static final Duration LIFETIME = Duration.ofDays(7);
    private static final int MOST_OPEN = 100;

    private final Database database;
    private final TeamAccess access;
    private final Teams teams;
    private final Names names;
    private final Site site;
    private final Clock clock;

    Invitations(Database database, TeamAccess access, Teams teams, Names names, Site site, Clock clock) {
        this.database = database;
        this.access = access;
        this.teams = teams;
        this.names = names;
        this.site = site;
        this.clock = clock;
    }

    Uni<InvitationView> make(Caller caller, String id, MemberRole role) {
        String secret = RandomSecrets.next();
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Invitation invitation = new Invitation();
        invitation.hash = LoginCode.hashOf(secret);
        invitation.teamId = id;
        invitation.role = role;
        invitation.invitedBy = caller.subject();
        invitation.expiresAt = now.plus(LIFETIME);
        return access.asOwner(
                        caller,
                        id,
                        team -> ActiveAccount.require(caller)
                                .call(() -> TeamAccess.requireNotSuspended(id, WorkspaceIds.personal(caller.subject())))
                                .call(() -> Invitation.delete("teamId = ?1 and expiresAt <= ?2", id, now))
                                .chain(() -> Invitation.count("teamId", id))
                                .invoke(open -> ProblemType.CONFLICT.throwIf(
                                        open >= MOST_OPEN,
                                        "A team can have " + MOST_OPEN + " open invitations. Withdraw one first."))
                                .call(() -> invitation.persist())
                                .chain(() -> Audit.add(
                                        id,
                                        caller.subject(),
                                        "invitation.created",
                                        invitation.id.toString(),
                                        role.spelling())))
                .replaceWith(invitation.view(site.consoleUrl() + "/invitation?secret=" + secret));
    }

    Uni<Void> withdraw(Caller caller, String id, UUID invitation) {
        return access.asOwner(
                caller,
                id,
                team -> Invitation.delete("teamId = ?1 and id = ?2", id, invitation)
                        .invoke(removed ->
                                ProblemType.NOT_FOUND.throwIf(removed == 0, "The team has no such invitation."))
                        .chain(() ->
                                Audit.add(id, caller.subject(), "invitation.withdrawn", invitation.toString(), "")));
    }

    Uni<InvitationOffer> check(Caller caller, String secret) {
        return database.readEntities(() -> open(secret))
                .chain(found -> database.readEntities(() -> TeamMember.roleOf(found.teamId, caller.subject()))
                        .chain(held -> offer(found, held.isPresent())));
    }

    private Uni<InvitationOffer> offer(Invitation invitation, boolean toMember) {
        return names.of(Stream.of(invitation.teamId, invitation.invitedBy))
                .map(known -> new InvitationOffer(
                        known.getOrDefault(invitation.teamId, invitation.teamId),
                        invitation.role,
                        known.getOrDefault(invitation.invitedBy, invitation.invitedBy),
                        toMember ? invitation.teamId : null));
    }

    /** A member's attempt leaves the link for the person whom it was meant for. */
    Uni<TeamView> accept(Caller caller, String secret) {
        String account = caller.subject();
        return database.writeEntities(() -> open(secret)
                .chain(invitation -> TeamAccess.lock(invitation.teamId)
                        .chain(team -> ActiveAccount.require(caller)
                                .chain(() -> TeamMember.roleOf(team.id, account))
                                .invoke(role -> ProblemType.CONFLICT.throwIf(
                                        role.isPresent(), "You are in this team already. The link has not been used."))
                                .call(() -> TeamMember.requireRoom(team.id, account))
                                .chain(() -> Invitation.delete("id", invitation.id))
                                .invoke(used -> requireOpen(used > 0))
                                .call(() -> TeamMember.of(team.id, account, invitation.role)
                                        .persistAndFlush())
                                .call(() -> Audit.add(
                                        team.id,
                                        account,
                                        "member.joined",
                                        account,
                                        invitation.role.spelling() + ", by invitation " + invitation.id))
                                .chain(() -> teams.view(team, invitation.role)))));
    }

    private Uni<Invitation> open(String secret) {
        return Invitation.<Invitation>find("hash = ?1 and expiresAt > ?2", LoginCode.hashOf(secret), clock.instant())
                .firstResult()
                .invoke(found -> requireOpen(found != null));
    }

    private static void requireOpen(boolean open) {
        ProblemType.NOT_FOUND.throwIf(
                !open, "This invitation has been used, has lapsed or is incomplete. Ask for a new one.");
    }
}
