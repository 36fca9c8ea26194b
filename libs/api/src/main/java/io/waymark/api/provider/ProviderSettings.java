package io.waymark.api.provider;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Who may sign in with the identity provider, and where it puts what Waymark needs. A role's name may also be a group's. */
@ConfigMapping(prefix = "waymark.oidc")
public interface ProviderSettings {
    /**
     * Presets a provider's quirks: keycloak, google, entra, okta, auth0, authentik, zitadel, cognito or dex. A hosted one
     * is known by its issuer without this.
     */
    Optional<String> provider();

    /** Only these may sign in or call: domains, e-mail addresses, or {@code sub:} and a subject. Empty lets in all of the provider's people. */
    Optional<List<String>> allowed();

    /** Operators, whatever roles the provider gives: e-mail addresses, or {@code sub:} and a subject. */
    Optional<List<String>> operators();

    /** Moderators, likewise. */
    Optional<List<String>> moderators();

    /** Who may create links under the {@code internal} policy, likewise or by domain. */
    Optional<List<String>> creators();

    /** Takes every e-mail address as verified. Set it only if people can't choose their own at the provider. */
    @WithDefault("false")
    boolean trustEmails();

    /**
     * The claim that lists groups, if not the preset's, which is usually {@code groups}. {@code team} makes an editor of
     * that workspace, {@code team/viewers} a viewer.
     */
    Optional<String> groupsClaim();

    /**
     * The claim that lists roles: its whole name, or a path with slashes into a nested one. With no preset it is
     * {@code realm_access/roles}.
     */
    Optional<String> rolesClaim();

    /** The role that runs the installation. */
    @WithDefault("waymark-operator")
    String operatorRole();

    /** The role that handles reports and takedowns. */
    @WithDefault("waymark-moderator")
    String moderatorRole();

    /** The role that may create links under the {@code internal} policy. */
    @WithDefault("waymark-creator")
    String creatorRole();

    /** The role that no rate limit applies to. */
    @WithDefault("waymark-unlimited")
    String unlimitedRole();

    /** Whose tokens are believed. With none, people sign in with built-in accounts. */
    Optional<String> issuer();

    /** Whom a provider's access token must be for. */
    @WithDefault("waymark")
    String audience();

    /** The scopes that a sign-in asks for beside {@code openid}, if not the preset's. */
    Optional<List<String>> scopes();

    /** How often a session asks the provider whether its person is still there. */
    @WithDefault("15m")
    Duration recheck();
}
