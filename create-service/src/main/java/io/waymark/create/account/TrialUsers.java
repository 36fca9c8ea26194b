package io.waymark.create.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.net.InetAddresses;
import io.waymark.contract.access.Role;
import io.waymark.create.storage.Keyring;
import io.waymark.platform.SiteSettings;
import jakarta.inject.Singleton;
import java.net.URI;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Set;

/**
 * The users of the local stack's identity provider, with the same subjects, so that a home keeps its owners under either
 * command. Each has a password that is derived and never stored. {@code admin} alone is also a lasting account.
 */
@Singleton
final class TrialUsers {
    static final String ADMIN_NAME = "admin";
    static final User ADMIN = new User("168caa40-7ca4-4d6c-bbce-b05bd370191f", Set.of(Role.values()), Set.of(), true);
    static final Map<String, User> ALL = Map.of(
            ADMIN_NAME,
            ADMIN,
            "user1",
            new User("f682260c-73ba-402b-a4e8-cb2fb5df6ab7", Set.of(), Set.of("team"), true),
            "user2",
            new User("11864990-7ded-42f0-acd7-7d2cdb418980", Set.of(), Set.of("team"), true),
            "viewer",
            new User("ccdedd48-aa4a-447d-96ef-aafcd2ccf7a4", Set.of(), Set.of("team/viewers"), true),
            "unverified",
            new User("a37b94e6-ef1f-4d9a-9426-f483dde3ca44", Set.of(), Set.of(), false));

    private static final int PASSWORD_LENGTH = 32;

    record User(String subject, Set<Role> roles, Set<String> groups, boolean verified) {}

    private final boolean exist;
    private final HashFunction passwords;

    TrialUsers(SiteSettings site, Keyring keyring) {
        exist = isLoopback(site.shortUrl()) && isLoopback(site.consoleUrl());
        passwords = keyring.hmac("trial passwords");
    }

    /** By its text alone: a public name may well resolve to loopback on its own host. */
    static boolean isLoopback(URI url) {
        String host = String.valueOf(url.getHost());
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
    }

    boolean exist() {
        return exist;
    }

    boolean include(Account account) {
        return exist && (account.trial || account.id.equals(ADMIN.subject()));
    }

    String password(Account account) {
        return passwords.hashString(account.id, UTF_8).toString().substring(0, PASSWORD_LENGTH);
    }

    boolean accept(Account account, String password) {
        return include(account) && MessageDigest.isEqual(password(account).getBytes(UTF_8), password.getBytes(UTF_8));
    }
}
