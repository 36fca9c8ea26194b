package io.waymark.api.provider;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Sets;
import io.quarkus.runtime.Startup;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Role;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Whom the operator lets in from the provider, and with which roles. An address counts only if it is verified. */
@Singleton
@Startup
public final class SignInRules {
    private static final String SUBJECT = "sub:";

    private final Preset preset;
    private final Set<String> allowed;
    private final Map<Role, Set<String>> named;

    public SignInRules(ProviderSettings settings) {
        preset = Preset.of(settings);
        allowed = entries("WAYMARK_OIDC_ALLOWED", settings.allowed(), true);
        named = Map.of(
                Role.OPERATOR, entries("WAYMARK_OIDC_OPERATORS", settings.operators(), false),
                Role.MODERATOR, entries("WAYMARK_OIDC_MODERATORS", settings.moderators(), false),
                Role.CREATOR, entries("WAYMARK_OIDC_CREATORS", settings.creators(), true));
    }

    /** Ends the request with 403 for someone who is not allowed. */
    public Set<Role> admit(Identity identity) {
        if (preset == Preset.GOOGLE && allowed.isEmpty()) {
            throw ProblemType.FORBIDDEN
                    .with(
                            "Anyone can have a Google account, so nobody is let in until WAYMARK_OIDC_ALLOWED lists domains or people.")
                    .exception();
        }
        Set<String> known = spellings(identity);
        Set<Role> roles = EnumSet.noneOf(Role.class);
        named.forEach((role, holders) -> {
            if (!Collections.disjoint(holders, known)) {
                roles.add(role);
            }
        });
        if (!allowed.isEmpty() && roles.isEmpty() && Collections.disjoint(allowed, known)) {
            throw ProblemType.FORBIDDEN
                    .with(SUBJECT + identity.subject() + " is not among those who may use this Waymark. "
                            + whyNot(identity))
                    .exception();
        }
        roles.addAll(identity.roles());
        return roles;
    }

    /** Whether they may create links under the {@code registered} policy. */
    public boolean isVouchedFor(Identity identity) {
        return identity.emailVerified() || preset.vouchesForEveryone() || !allowed.isEmpty();
    }

    /** Every entry that would stand for them. A private Google account can have a company's address, but not its hd. */
    private Set<String> spellings(Identity identity) {
        Set<String> spellings = Sets.newHashSet(SUBJECT + identity.subject());
        String email = identity.email();
        if (email != null && identity.emailVerified() && email.indexOf('@') > 0 && !email.startsWith(SUBJECT)) {
            String domain =
                    preset == Preset.GOOGLE ? identity.hostedDomain() : email.substring(email.lastIndexOf('@') + 1);
            // ASCII alone, since full case folding would let a look-alike letter match.
            spellings.add(Ascii.toLowerCase(email));
            spellings.add("@" + Ascii.toLowerCase(Strings.nullToEmpty(domain)));
        }
        return spellings;
    }

    private String whyNot(Identity identity) {
        if (identity.email() == null) {
            return "The provider gave no email claim.";
        }
        if (!identity.emailVerified()) {
            return "The provider's email_verified claim is missing or false, so " + identity.email() + " can't count.";
        }
        return preset == Preset.GOOGLE && identity.hostedDomain() == null
                ? identity.email() + " is not listed, and has no hd claim: it is no organisation's account."
                : "Neither " + identity.email() + " nor its domain is listed.";
    }

    private static Set<String> entries(String setting, Optional<List<String>> given, boolean takesDomains) {
        Set<String> entries = new HashSet<>();
        for (String written : given.orElse(List.of())) {
            String entry = written.strip();
            if (entry.startsWith(SUBJECT)) {
                entries.add(entry);
            } else if (entry.matches("[^@\\s]+@[^@\\s]+")) {
                entries.add(Ascii.toLowerCase(entry));
            } else if (takesDomains && entry.matches("@?[\\w-]+(\\.[\\w-]+)+")) {
                entries.add("@" + Ascii.toLowerCase(entry.replace("@", "")));
            } else {
                throw new InvalidInputException(
                        setting,
                        setting + " holds " + Input.quote(entry) + ". Give " + (takesDomains ? "domains, " : "")
                                + "e-mail addresses or sub:SUBJECT, with commas between.");
            }
        }
        return entries;
    }
}
