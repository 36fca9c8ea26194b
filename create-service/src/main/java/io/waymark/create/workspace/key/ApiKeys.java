package io.waymark.create.workspace.key;

import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.AccessApi.NewApiKey;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.Base62;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.storage.Database;
import io.waymark.platform.OidcSwitch;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Makes, lists and revokes a workspace's keys. */
@Singleton
final class ApiKeys {
    private static final int MOST_KEYS = 1_000;
    private static final int SYMBOLS = 43;
    private static final int HINT_LENGTH = 10;
    private static final int LONGEST_NAME = 100;
    private static final Map<String, Permission> SCOPES =
            Map.of("read", Permission.READ, "create", Permission.CREATE, "manage", Permission.MANAGE);

    private final SecureRandom random = new SecureRandom();
    private final Database database;
    private final Clock clock;
    private final boolean providerInUse;

    ApiKeys(Database database, Clock clock, @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse) {
        this.providerInUse = providerInUse;
        this.database = database;
        this.clock = clock;
    }

    Uni<ApiKeyView> make(Caller caller, NewApiKey request) {
        String text = Caller.KEY_PREFIX + Base62.random(random, SYMBOLS);
        ApiKey key = new ApiKey();
        key.id = UUID.randomUUID();
        key.workspace = caller.workspace();
        key.name = Input.field("name", request.name()).requiredLine(LONGEST_NAME);
        key.keyHash = ApiKey.hashOf(text);
        key.hint = text.substring(0, HINT_LENGTH);
        key.scopes = ApiKey.join(scopes(request.scopes()));
        key.traits = ApiKey.join(caller.traits());
        key.createdBy = caller.subject();
        key.createdAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        key.expiresAt = Input.field("expiresAt", request.expiresAt()).futureTime(key.createdAt);
        return database.writeEntities(() -> ApiKey.count("workspace", key.workspace)
                        .invoke(ApiKeys::requireRoom)
                        .call(() -> requireActive(caller))
                        .call(() -> key.persist()))
                .replaceWith(key.view(text));
    }

    Uni<List<ApiKeyView>> list(String workspace) {
        return database.readEntities(() -> ApiKey.<ApiKey>list("workspace", Sort.descending("createdAt"), workspace))
                .map(keys -> keys.stream().map(key -> key.view(null)).toList());
    }

    Uni<Void> revoke(String workspace, UUID id) {
        return database.writeEntities(() -> ApiKey.delete("workspace = ?1 and id = ?2", workspace, id))
                .invoke(removed -> {
                    if (removed == 0) {
                        throw ProblemType.NOT_FOUND
                                .with("This workspace has no key with that id.")
                                .exception();
                    }
                })
                .replaceWithVoid();
    }

    private static Set<Permission> scopes(@Nullable List<String> names) {
        if (names == null
                || names.isEmpty()
                || !names.stream().allMatch(name -> name != null && SCOPES.containsKey(name))) {
            throw new InvalidInputException("scopes", "Give one or more of read, create and manage.");
        }
        return names.stream().map(SCOPES::get).collect(Collectors.toSet());
    }

    /** A token outlives its account's deactivation for a moment, and a key made then would last. The lock makes that wait. */
    private Uni<Void> requireActive(Caller caller) {
        if (providerInUse) {
            return Uni.createFrom().voidItem();
        }
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(
                                "SELECT active FROM account WHERE id = ?1 FOR SHARE", Boolean.class)
                        .setParameter(1, caller.subject())
                        .getSingleResultOrNull())
                .invoke(active -> {
                    if (!Boolean.TRUE.equals(active)) {
                        throw ProblemType.FORBIDDEN
                                .with("Your account is deactivated.")
                                .exception();
                    }
                })
                .replaceWithVoid();
    }

    private static void requireRoom(long keys) {
        if (keys >= MOST_KEYS) {
            throw ProblemType.CONFLICT
                    .with("A workspace can have " + MOST_KEYS + " keys. Revoke one first.")
                    .exception();
        }
    }
}
