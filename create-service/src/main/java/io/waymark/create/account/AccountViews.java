package io.waymark.create.account;

import io.smallrye.mutiny.Uni;
import io.waymark.contract.account.AccountsApi.AccountList;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.create.storage.Cursor;
import io.waymark.create.workspace.key.ApiKey;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows accounts to an operator. */
@Singleton
final class AccountViews {
    private static final int PAGE = 100;

    private final AccountStore store;

    AccountViews(AccountStore store) {
        this.store = store;
    }

    /** Oldest first. */
    Uni<AccountList> list(@Nullable String text, @Nullable String cursor) {
        String wanted = AccountFields.fold(Input.parameter("q", text).text(300));
        Cursor after = Cursor.decode(cursor);
        return store.read(() -> Account.<Account>find(
                        "(createdAt, id) > (?1, ?2) and locate(?3, lower(id || ' ' || coalesce(name, '') || ' ' || coalesce(email, ''))) > 0 order by createdAt, id",
                        after == null ? Instant.EPOCH : after.time(),
                        after == null ? "" : after.name(),
                        wanted)
                .range(0, PAGE)
                .list()
                .map(rows -> Page.of(rows, PAGE, last -> new Cursor(last.createdAt, last.id, "")))
                .chain(page -> of(page.items()).map(views -> new AccountList(views, page.nextCursor()))));
    }

    /** Runs in the caller's session. */
    static Uni<AccountView> of(Account account) {
        return of(List.of(account)).map(views -> views.get(0));
    }

    private static Uni<List<AccountView>> of(List<Account> accounts) {
        List<String> ids = accounts.stream().map(account -> account.id).toList();
        if (ids.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return AccountIdentity.<AccountIdentity>list("accountId in ?1", ids)
                .chain(identities -> ApiKey.madeInTeamsBy(ids)
                        .map(keys -> accounts.stream()
                                .map(account -> account.view(
                                        identities.stream()
                                                .filter(each -> each.accountId.equals(account.id))
                                                .map(AccountIdentity::view)
                                                .toList(),
                                        keys.stream()
                                                .filter(key -> key.createdBy.equals(account.id))
                                                .map(key -> key.view(null, account.name))
                                                .toList()))
                                .toList()));
    }
}
