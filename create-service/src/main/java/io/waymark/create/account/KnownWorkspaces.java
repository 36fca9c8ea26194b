package io.waymark.create.account;

import io.waymark.core.input.Input;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.workspace.team.Team;
import jakarta.inject.Singleton;

/** Keeps an operator's slip from putting links or a domain where nobody can reach them. */
@Singleton
public final class KnownWorkspaces {
    private final AccountStore store;

    KnownWorkspaces(AccountStore store) {
        this.store = store;
    }

    /** Gives the id. Any group will do, since only the identity provider knows which exist. It blocks. */
    public String require(Input given) {
        String id = WorkspaceIds.checked(given);
        boolean reachable = id.startsWith("group:")
                || store.read(() -> WorkspaceIds.isTeam(id)
                                ? Team.exists(id)
                                : Account.withId(id.replaceFirst("^user:", ""))
                                        .map(found -> found.filter(account -> account.active && id.startsWith("user:"))
                                                .isPresent()))
                        .await()
                        .indefinitely();
        if (!reachable) {
            throw given.refused("No team or active person has the workspace " + Input.quote(id)
                    + ". GET /api/v1/me gives a workspace's id.");
        }
        return id;
    }
}
