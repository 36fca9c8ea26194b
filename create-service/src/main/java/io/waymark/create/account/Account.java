package io.waymark.create.account;

import com.google.common.base.Splitter;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Person;
import io.waymark.contract.access.AccessApi.ApiKeyView;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.contract.account.AccountsApi.ProviderIdentity;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.policy.Policy;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** A person or a program, built in or from the identity provider. Its methods that read or write run in the caller's session. */
@Entity
@DynamicUpdate
public class Account extends PanacheEntityBase {
    private static final Duration SEEN_WITHIN = Duration.ofHours(1);

    @Id
    String id;

    @Nullable
    String name;

    @Nullable
    String username;

    @Nullable
    String email;

    @Nullable
    String passwordHash;

    String roles = "";
    String groupNames = "";
    boolean verified;
    boolean active = true;
    boolean trial;
    long revision;
    Instant createdAt;

    @Nullable
    Instant lastSeenAt;

    static Account of(String id, Instant now) {
        Account account = new Account();
        account.id = id;
        account.createdAt = now.truncatedTo(ChronoUnit.MILLIS);
        return account;
    }

    static Uni<Optional<Account>> withId(String id) {
        return Account.<Account>findById(id).map(Optional::ofNullable);
    }

    /** Takes a name as it was typed, whatever it holds. */
    static Uni<Optional<Account>> named(String typed) {
        String username = AccountFields.fold(typed);
        return AccountFields.isUsername(username)
                ? Account.<Account>find("username", username).firstResult().map(Optional::ofNullable)
                : Uni.createFrom().item(Optional.empty());
    }

    /** By id, or else by username, name or e-mail address if only one has it. */
    static Uni<Account> require(String typed) {
        return withId(typed)
                .chain(exact -> exact.isPresent()
                        ? Uni.createFrom().item(exact.get())
                        : Account.<Account>find(
                                        "username = ?1 or lower(name) = ?1 or lower(email) = ?1",
                                        AccountFields.fold(typed))
                                .range(0, 1)
                                .list()
                                .map(found -> {
                                    ProblemType.NOT_FOUND.throwIf(
                                            found.isEmpty(), "There is no account named " + Input.quote(typed) + ".");
                                    ProblemType.CONFLICT.throwIf(
                                            found.size() > 1,
                                            "Several accounts go by " + Input.quote(typed) + ". Use the id.");
                                    return found.get(0);
                                }));
    }

    Account builtIn(String newUsername, Set<Role> newRoles, Set<String> newGroups) {
        username = newUsername;
        name = newUsername;
        verified = true;
        grant(newRoles, newGroups);
        return this;
    }

    void grant(Set<Role> newRoles, Set<String> newGroups) {
        roles = newRoles.stream().sorted().map(Role::name).collect(Collectors.joining(","));
        // A provider's group may hold a comma.
        groupNames = String.join("\n", new TreeSet<>(newGroups));
    }

    List<Role> roleList() {
        return Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(roles)
                .map(Role::valueOf)
                .toList();
    }

    List<String> groups() {
        return groupNames.lines().toList();
    }

    boolean wasSeenLately(Instant now) {
        return lastSeenAt != null && lastSeenAt.plus(SEEN_WITHIN).isAfter(now);
    }

    Person person() {
        return new Person(id, Set.copyOf(roleList()), verified);
    }

    AccountView view(List<ProviderIdentity> identities, List<ApiKeyView> teamKeys) {
        List<String> roleNames = roleList().stream().map(Policy::spelling).toList();
        return new AccountView(
                id,
                name,
                username,
                email,
                identities,
                roleNames,
                groups(),
                active,
                passwordHash != null,
                trial,
                createdAt,
                lastSeenAt,
                teamKeys);
    }
}
