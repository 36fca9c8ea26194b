package io.waymark.create.workspace.team;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.TeamsApi.MemberView;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.problem.ProblemType;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;

/** A person's place in a team. Its methods run in the caller's session. */
@Entity
@Table(name = "team_member")
public class TeamMember extends PanacheEntityBase {
    private static final int MOST_MEMBERS = 500;
    private static final int MOST_TEAMS_OF_A_MEMBER = 100;

    @Embeddable
    public record Key(String teamId, String accountId) {}

    @EmbeddedId
    Key key;

    @Enumerated(EnumType.STRING)
    MemberRole role;

    static TeamMember of(String team, String account, MemberRole role) {
        TeamMember member = new TeamMember();
        member.key = new Key(team, account);
        member.role = role;
        return member;
    }

    static Uni<?> requireRoom(String team, String account) {
        return count("key.teamId", team)
                .invoke(members -> ProblemType.CONFLICT.throwIf(
                        members >= MOST_MEMBERS, "A team can have " + MOST_MEMBERS + " members."))
                .chain(() -> count("key.accountId", account))
                .invoke(joined -> ProblemType.CONFLICT.throwIf(
                        joined >= MOST_TEAMS_OF_A_MEMBER,
                        "A person can be in " + MOST_TEAMS_OF_A_MEMBER + " teams. Leave one first."));
    }

    public static Uni<Optional<MemberRole>> roleOf(String team, String account) {
        return TeamMember.<TeamMember>findById(new Key(team, account))
                .map(member -> Optional.ofNullable(member == null ? null : member.role));
    }

    public static Uni<List<NamedWorkspace>> teamsOf(String account) {
        return Panache.getSession()
                .chain(session -> session.createSelectionQuery(
                                "select t.id, t.id, t.name, m.role from TeamMember m join Team t on t.id = m.key.teamId where m.key.accountId = ?1 order by t.name",
                                NamedWorkspace.class)
                        .setParameter(1, account)
                        .getResultList());
    }

    static Uni<List<MemberView>> membersOf(String team) {
        return Panache.getSession()
                .chain(session -> session.createSelectionQuery(
                                "select a.id, coalesce(a.name, a.id), m.role, a.active from TeamMember m join Account a on a.id = m.key.accountId where m.key.teamId = ?1 order by 2",
                                MemberView.class)
                        .setParameter(1, team)
                        .getResultList());
    }
}
