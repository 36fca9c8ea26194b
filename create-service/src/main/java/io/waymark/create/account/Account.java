package io.waymark.create.account;

import com.google.common.base.Splitter;
import io.quarkus.hibernate.reactive.panache.Panache;
import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.Person;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.AccountsApi.AccountView;
import io.waymark.core.policy.Policy;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A person with a built-in account. Its methods that read or write run in the caller's session. */
@Entity
public class Account extends PanacheEntityBase {
    private static final long LOCK = 9_296_276;
    private static final Splitter NAMES = Splitter.on(',').omitEmptyStrings();

    @Id
    String id;

    String username;

    @Nullable
    String passwordHash;

    String roles;
    String groupNames;
    boolean verified;
    boolean active;
    boolean trial;
    long revision;
    Instant createdAt;

    static Account of(String username, Person person, Instant now) {
        Account account = new Account();
        account.id = person.subject();
        account.username = username;
        account.grant(person.roles(), person.groups());
        account.verified = person.verified();
        account.active = true;
        account.createdAt = now.truncatedTo(ChronoUnit.MILLIS);
        return account;
    }

    /** Every change to accounts takes this first, so none acts on what another is about to undo. They are rare and short. */
    static Uni<Void> lockAll() {
        return Panache.getSession()
                .chain(session -> session.createNativeQuery(
                                "SELECT 1 FROM pg_advisory_xact_lock(" + LOCK + ")", Integer.class)
                        .getSingleResult())
                .replaceWithVoid();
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

    void grant(Set<Role> newRoles, Set<String> newGroups) {
        roles = newRoles.stream().sorted().map(Role::name).collect(Collectors.joining(","));
        groupNames = String.join(",", new TreeSet<>(newGroups));
    }

    List<Role> roleList() {
        return NAMES.splitToStream(roles).map(Role::valueOf).toList();
    }

    List<String> groups() {
        return NAMES.splitToList(groupNames);
    }

    boolean operates() {
        return active && roleList().contains(Role.OPERATOR);
    }

    Person person() {
        return new Person(id, Set.copyOf(roleList()), Set.copyOf(groups()), verified);
    }

    AccountView view() {
        List<String> names = roleList().stream().map(Policy::spelling).toList();
        return new AccountView(id, username, names, groups(), active, passwordHash != null, trial, createdAt);
    }
}
