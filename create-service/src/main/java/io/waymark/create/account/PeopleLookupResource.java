package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.MemberRole;
import io.waymark.contract.access.Permission;
import io.waymark.contract.internal.PeopleLookupApi;
import io.waymark.contract.internal.PeopleLookupApi.Ids;
import io.waymark.contract.internal.PeopleLookupApi.Membership;
import io.waymark.contract.internal.PeopleLookupApi.MembershipQuestion;
import io.waymark.contract.internal.PeopleLookupApi.NamesById;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Names;
import io.waymark.create.workspace.team.TeamMember;

@Requires(Permission.INTERNAL)
public class PeopleLookupResource implements PeopleLookupApi {
    private final AccountStore store;
    private final Names names;

    PeopleLookupResource(AccountStore store, Names names) {
        this.store = store;
        this.names = names;
    }

    @Override
    public Uni<Membership> membership(MembershipQuestion question) {
        String workspace = question.workspace();
        return store.read(() -> WorkspaceIds.isTeam(workspace)
                        ? TeamMember.roleOf(workspace, question.account())
                        : Account.withId(question.account())
                                .map(found ->
                                        found.flatMap(account -> MemberRole.inGroup(workspace, account.groups()))))
                .map(role -> new Membership(role.orElse(null)));
    }

    @Override
    public Uni<NamesById> names(Ids ids) {
        return names.of(ids.ids().stream()).map(NamesById::new);
    }
}
