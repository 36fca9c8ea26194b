package io.waymark.create.workspace.key;

import com.google.common.base.Splitter;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.KeyGrant;
import io.waymark.contract.access.Permission;
import io.waymark.contract.access.Trait;
import io.waymark.core.policy.Policy;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.create.audit.Audit;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An API key, without its text. Revoking it removes the row. */
@Entity
@Table(name = "api_key")
public class ApiKey extends PanacheEntityBase {
    @Id
    UUID id;

    String workspace;
    String name;
    String keyHash;
    String hint;
    String scopes;
    String traits;
    public String createdBy;
    Instant createdAt;

    @Nullable
    Instant expiresAt;

    static String join(Set<? extends Enum<?>> constants) {
        return constants.stream().map(Enum::name).sorted().collect(Collectors.joining(","));
    }

    static <E extends Enum<E>> Set<E> split(String names, Class<E> type) {
        return Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(names)
                .map(name -> Enum.valueOf(type, name))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(type)));
    }

    /** Revokes the keys of a person's own workspace, and any that carry their powers as an operator. */
    public static Uni<Void> revokePersonal(String account, String actor) {
        return ApiKey.<ApiKey>list(
                        "workspace = ?1 or (createdBy = ?2 and (scopes like '%MODERATE%' or scopes like '%AUDIT%'))",
                        WorkspaceIds.personal(account), account)
                .chain(keys -> revokeAll(keys, actor));
    }

    public static Uni<Void> revokeAll(List<ApiKey> keys, String actor) {
        return Multi.createFrom()
                .iterable(keys)
                .onItem()
                .transformToUniAndConcatenate(
                        key -> key.record(actor, "key.revoked").call(key::delete))
                .collect()
                .last()
                .replaceWithVoid();
    }

    public static Uni<List<ApiKey>> madeInTeamsBy(List<String> accounts) {
        return list("createdBy in ?1 and workspace <> 'user:' || createdBy order by createdAt", accounts);
    }

    Uni<Void> record(String actor, String action) {
        return Audit.add(workspace, actor, action, "key:" + id, name + " (" + scopes.toLowerCase(Locale.ROOT) + ")");
    }

    /** @param text the key itself, for the answer that makes it */
    public ApiKeyView view(@Nullable String text, @Nullable String makersName) {
        List<String> names =
                split(scopes, Permission.class).stream().map(Policy::spelling).toList();
        return new ApiKeyView(id, name, hint, names, workspace, createdBy, makersName, createdAt, expiresAt, text);
    }

    KeyGrant grant() {
        return new KeyGrant(
                id.toString(), workspace, split(scopes, Permission.class), split(traits, Trait.class), expiresAt);
    }
}
