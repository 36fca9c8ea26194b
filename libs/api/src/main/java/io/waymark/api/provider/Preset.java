package io.waymark.api.provider;

import com.google.common.base.Splitter;
import io.waymark.core.input.Input;
import io.waymark.core.policy.Policy;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** How identity providers differ. docs/sign-in.md gives the source of each fact. */
public enum Preset {
    KEYCLOAK("", "groups", "realm_access/roles"),
    GOOGLE("", "groups", "roles"),
    ENTRA("offline_access", "groups", "roles"),
    OKTA("offline_access", "groups", "roles"),
    AUTH0("offline_access", "https://waymark/groups", "https://waymark/roles"),
    AUTHENTIK("offline_access", "groups", "roles"),
    ZITADEL("offline_access", "groups", "urn:zitadel:iam:org:project:roles"),
    COGNITO("", "cognito:groups", "roles"),
    DEX("offline_access groups", "groups", "roles");

    private static final Map<String, Preset> BY_ISSUER = Map.of(
            "https://accounts\\.google\\.com/?", GOOGLE,
            "https://login\\.microsoftonline\\.com/.*", ENTRA,
            "https://[^/]+\\.okta(preview|-emea)?\\.com(/.*)?", OKTA,
            "https://[^/]+\\.auth0\\.com/?", AUTH0,
            "https://[^/]+\\.zitadel\\.cloud/?", ZITADEL,
            "https://cognito-idp\\.[^/]+\\.amazonaws\\.com/.*", COGNITO);

    private final String moreScopes;
    final String groupsClaim;
    final String rolesClaim;

    Preset(String moreScopes, String groupsClaim, String rolesClaim) {
        this.moreScopes = moreScopes;
        this.groupsClaim = groupsClaim;
        this.rolesClaim = rolesClaim;
    }

    /** Keycloak's needs nothing that is not standard, so it serves any other provider too. */
    public static Preset of(ProviderSettings settings) {
        return named(settings)
                .orElseGet(() -> BY_ISSUER.entrySet().stream()
                        .filter(known -> settings.issuer().orElse("").matches(known.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(KEYCLOAK));
    }

    static Optional<Preset> named(ProviderSettings settings) {
        String[] names = Stream.of(values()).map(Policy::spelling).toArray(String[]::new);
        return settings.provider()
                .map(name -> Input.field("WAYMARK_OIDC_PROVIDER", name.strip()).choice(names))
                .map(name -> valueOf(name.toUpperCase(Locale.ROOT)));
    }

    public List<String> scopes() {
        return Splitter.on(' ').omitEmptyStrings().splitToList("profile email " + moreScopes);
    }

    /** Google refuses {@code offline_access}, and gives a refresh token only with a consent. */
    public Map<String, String> authorizationParameters() {
        return this == GOOGLE ? Map.of("access_type", "offline", "prompt", "consent") : Map.of();
    }

    /** An administrator makes its accounts, and it verifies no addresses. Its people may create links all the same. */
    boolean vouchesForEveryone() {
        return this == ENTRA || this == AUTHENTIK;
    }
}
