package io.waymark.create.account;

import io.waymark.contract.access.Role;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.policy.Policy;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an account's name, roles, groups and password may be. */
final class AccountFields {
    private static final int LONGEST_USERNAME = 100;
    private static final int SHORTEST_PASSWORD = 12;
    private static final int LONGEST_PASSWORD = 256;

    /** A token names them all, and must fit in a header. */
    private static final int MOST_GROUPS = 32;

    private static final int LONGEST_GROUP = 64;

    /** ASCII, so that no two names look alike. */
    private static final Pattern USERNAME = Pattern.compile("[a-z0-9][a-z0-9._@+-]*");

    private static final Pattern GROUP = Pattern.compile("[^,/]+(/[^,/]+)*");
    private static final String[] ROLES =
            Stream.of(Role.values()).map(Policy::spelling).toArray(String[]::new);

    private AccountFields() {}

    static String fold(String username) {
        return username.strip().toLowerCase(Locale.ROOT);
    }

    static boolean isUsername(String folded) {
        return USERNAME.matcher(folded).matches();
    }

    static String username(@Nullable String typed) {
        String username = fold(Input.field("username", typed).requiredLine(LONGEST_USERNAME));
        if (!isUsername(username)) {
            throw new InvalidInputException(
                    "username", "Use the letters a to z and digits and, after the first, any of . _ @ + -");
        }
        return username;
    }

    static Set<Role> roles(List<String> names) {
        return names.stream()
                .map(name -> Input.field("roles", name).requiredLine(LONGEST_GROUP))
                .map(name ->
                        Role.valueOf(Input.field("roles", name).choice(ROLES).toUpperCase(Locale.ROOT)))
                .collect(Collectors.toSet());
    }

    static Set<String> groups(List<String> names) {
        if (names.size() > MOST_GROUPS) {
            throw new InvalidInputException("groups", "A person can be in " + MOST_GROUPS + " groups.");
        }
        return names.stream().map(AccountFields::group).collect(Collectors.toSet());
    }

    private static String group(String typed) {
        String group = Input.field("groups", typed).requiredLine(LONGEST_GROUP).strip();
        if (!GROUP.matcher(group).matches()) {
            throw new InvalidInputException(
                    "groups", Input.quote(group) + " is not a group such as team or team/viewers.");
        }
        return group;
    }

    static String password(@Nullable String typed) {
        String password = Input.field("password", typed).requiredLine(LONGEST_PASSWORD);
        if (password.codePointCount(0, password.length()) < SHORTEST_PASSWORD) {
            throw new InvalidInputException("password", "Use " + SHORTEST_PASSWORD + " characters or more.");
        }
        return password;
    }
}
