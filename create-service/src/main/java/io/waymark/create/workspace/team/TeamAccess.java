package io.waymark.create.workspace.team;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.create.storage.Database;
import io.waymark.create.workspace.limit.WorkspaceRow;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.function.Function;

/** Opens a team for a caller. It reads their role afresh, and holds the team's lock, so a removed owner changes nothing. */
@Singleton
final class TeamAccess {
    record Opened(Team team, MemberRole role) {
        void requireOwner() {
            if (role != MemberRole.OWNER) {
                throw ProblemType.FORBIDDEN
                        .with("This call needs an owner of the team.")
                        .exception();
            }
        }
    }

    private final Database database;

    TeamAccess(Database database) {
        this.database = database;
    }

    /** An operator counts as an owner, so that a team whose owners have all left can be given a new one. */
    <T> Uni<T> asMember(Caller caller, String id, Function<Opened, Uni<T>> work) {
        return database.writeEntities(() -> lock(id).chain(team -> TeamMember.roleOf(id, caller.subject())
                .map(role -> caller.may(Permission.OPERATE) ? MemberRole.OWNER : role.orElseThrow(TeamAccess::notFound))
                .chain(role -> work.apply(new Opened(team, role)))));
    }

    <T> Uni<T> asOwner(Caller caller, String id, Function<Team, Uni<T>> work) {
        return asMember(caller, id, opened -> {
            opened.requireOwner();
            return work.apply(opened.team());
        });
    }

    static Uni<Team> lock(String id) {
        return Team.<Team>findById(id, LockModeType.PESSIMISTIC_WRITE)
                .onItem()
                .ifNull()
                .failWith(TeamAccess::notFound);
    }

    static Uni<Void> requireNotSuspended(String... workspaces) {
        return WorkspaceRow.count("id in ?1 and suspendedAt is not null", List.of(workspaces))
                .invoke(suspended -> {
                    if (suspended > 0) {
                        throw ProblemType.FORBIDDEN
                                .with("A moderator has suspended your workspace or this team.")
                                .exception();
                    }
                })
                .replaceWithVoid();
    }

    private static ProblemException notFound() {
        return ProblemType.NOT_FOUND.with("You are in no team with that id.").exception();
    }
}
