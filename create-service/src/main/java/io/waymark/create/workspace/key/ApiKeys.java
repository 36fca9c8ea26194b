package io.waymark.create.workspace.key;

import io.quarkus.panache.common.Sort;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Caller;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.AccessApi.NewApiKey;
import io.waymark.contract.access.Permission;
import io.waymark.contract.account.LoginCode;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.create.audit.Names;
import io.waymark.create.storage.Database;
import io.waymark.create.storage.RandomSecrets;
import io.waymark.create.workspace.ActiveAccount;
import io.waymark.create.workspace.WorkspaceState;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes, lists and revokes a workspace's keys. */
@Singleton
final class ApiKeys {
    private static final int MOST_KEYS = 1_000;
    private static final int MOST_LISTED = 10_000;
    private static final int HINT_LENGTH = 10;
    private static final int LONGEST_NAME = 100;
    private static final Map<String, Permission> SCOPES = Map.of(
            "read",
            Permission.READ,
            "create",
            Permission.CREATE,
            "manage",
            Permission.MANAGE,
            "moderate",
            Permission.MODERATE,
            "audit",
            Permission.AUDIT);

    private final Database database;
    private final Clock clock;
    private final Names names;

    ApiKeys(Database database, Clock clock, Names names) {
        this.names = names;
        this.database = database;
        this.clock = clock;
    }

    Uni<ApiKeyView> make(Caller caller, NewApiKey request) {
        String text = Caller.KEY_PREFIX + RandomSecrets.next();
        ApiKey key = new ApiKey();
        key.id = UUID.randomUUID();
        key.workspace = caller.workspace();
        key.name = Input.field("name", request.name()).requiredLine(LONGEST_NAME);
        key.keyHash = LoginCode.hashOf(text);
        key.hint = text.substring(0, HINT_LENGTH);
        Set<Permission> scopes = scopes(request.scopes());
        key.scopes = ApiKey.join(scopes);
        key.traits = ApiKey.join(caller.traits());
        key.createdBy = caller.subject();
        key.createdAt = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        key.expiresAt = Input.field("expiresAt", request.expiresAt()).futureTime(key.createdAt);
        return requireGrantable(caller, scopes)
                .chain(() -> database.writeEntities(() -> ApiKey.count("workspace", key.workspace)
                        .invoke(ApiKeys::requireRoom)
                        .call(() -> ActiveAccount.require(caller))
                        .call(() -> key.persist())
                        .call(() -> key.record(caller.subject(), "key.created"))))
                .replaceWith(key.view(text, null));
    }

    /** An operator's list of all keys stops at the newest 10,000. */
    Uni<List<ApiKeyView>> list(Caller caller, boolean all) {
        if (all) {
            caller.require(Permission.OPERATE);
        }
        Sort newest = Sort.descending("createdAt");
        return database.readEntities(() -> (all
                                ? ApiKey.<ApiKey>findAll(newest)
                                : ApiKey.<ApiKey>find("workspace", newest, caller.workspace()))
                        .range(0, MOST_LISTED - 1)
                        .list())
                .chain(keys -> names.of(keys.stream().map(key -> key.createdBy))
                        .map(known -> keys.stream()
                                .map(key -> key.view(null, known.get(key.createdBy)))
                                .toList()));
    }

    Uni<Void> revoke(Caller caller, UUID id) {
        return database.writeEntities(() -> ApiKey.<ApiKey>findById(id, LockModeType.PESSIMISTIC_WRITE)
                .chain(key -> {
                    if (key == null || !(key.workspace.equals(caller.workspace()) || caller.may(Permission.OPERATE))) {
                        throw ProblemType.NOT_FOUND
                                .with("This workspace has no key with that id.")
                                .exception();
                    }
                    return ApiKey.revokeAll(List.of(key), caller.subject());
                }));
    }

    private Uni<?> requireGrantable(Caller caller, Set<Permission> scopes) {
        if (!scopes.contains(Permission.MODERATE) && !scopes.contains(Permission.AUDIT)) {
            return Uni.createFrom().voidItem();
        }
        caller.require(Permission.OPERATE);
        return WorkspaceState.ofInstallation(database)
                .invoke(state -> state.requireUpgraded("Release 1.0 can't read a key with this scope."));
    }

    private static Set<Permission> scopes(@Nullable List<String> names) {
        if (names == null
                || names.isEmpty()
                || !names.stream().allMatch(name -> name != null && SCOPES.containsKey(name))) {
            throw new InvalidInputException("scopes", "Give one or more of read, create, manage, moderate and audit.");
        }
        return names.stream().map(SCOPES::get).collect(Collectors.toSet());
    }

    private static void requireRoom(long keys) {
        if (keys >= MOST_KEYS) {
            throw ProblemType.CONFLICT
                    .with("A workspace can have " + MOST_KEYS + " keys. Revoke one first.")
                    .exception();
        }
    }
}
