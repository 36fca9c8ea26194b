package io.waymark.create.account.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Sets;
import io.quarkus.runtime.configuration.DurationConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.waymark.api.provider.Claims;
import io.waymark.api.provider.ProviderSettings;
import io.waymark.api.provider.SignInRules;
import io.waymark.contract.access.Identity;
import io.waymark.contract.access.Role;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.account.SessionsApi.ProviderRedirect;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.SecondProvider;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A sign-in against a real provider, in the shape of each that has a preset. */
@Tag("tools")
class IdentityProviderTest {
    private static final String BACK = "http://127.0.0.1:1/signed-in";
    private static final ProviderClient CONSOLE =
            new ProviderClient(SecondProvider.CLIENT, SecondProvider.SECRET, BACK);

    @AutoClose
    private static final SecondProvider SERVER = new SecondProvider();

    @ParameterizedTest
    @CsvSource({
        "google,    true,  false, '',    false",
        "entra,     false, true,  07dd8a60-bf6d-4e17-8844-230b77145381, true",
        "okta,      true,  true,  sales, true",
        "auth0,     true,  true,  sales, true",
        "authentik, false, true,  sales, true",
        "zitadel,   true,  true,  '',    true",
        "cognito,   true,  true,  sales, true",
        "dex,       true,  true,  sales, false"
    })
    void aPersonIsReadMayCreateAndIsAskedAboutAgainUntilTheyLeave(
            String shape, boolean verified, boolean operator, String group, boolean hasLogout) {
        ProviderSettings settings = settings(shape, Map.of("provider", shape));
        IdentityProvider provider = providerOf(settings);
        String email = shape + "@example.org";

        ProviderLogin login = signIn(provider, CONSOLE, email);

        Identity identity = login.identity();
        assertThat(identity.email()).isEqualTo(email);
        assertThat(identity.emailVerified()).isEqualTo(verified);
        assertThat(new SignInRules(settings).isVouchedFor(identity)).isTrue();
        assertThat(identity.roles().contains(Role.OPERATOR)).isEqualTo(operator);
        assertThat(Sets.difference(identity.groups(), Set.of("waymark-operator")))
                .isEqualTo(group.isEmpty() ? Set.of() : Set.of(group));
        assertThat(provider.logoutUrl(login).isPresent()).isEqualTo(hasLogout);

        ProviderLogin renewed =
                provider.renew(provider.renew(login).orElseThrow()).orElseThrow();
        assertThat(renewed.identity()).isEqualTo(identity);
        SERVER.remove(email);
        assertThat(provider.renew(renewed)).isEmpty();
    }

    @Test
    void anIssuerAClientAndASecretAreEnough() {
        IdentityProvider provider = providerOf(settings("plain", Map.of()));

        ProviderLogin login = signIn(provider, CONSOLE, "plain@example.org");

        assertThat(login.identity().emailVerified()).isTrue();
        assertThat(login.identity().name()).isEqualTo("plain@example.org");
        assertThat(login.refreshToken()).isNull();
        assertThat(provider.logoutUrl(login)).isEmpty();
    }

    @Test
    void anotherApplicationsCodeAWrongSecretAndAnotherBrowsersCodeOpenNothing() {
        IdentityProvider provider = providerOf(settings("plain", Map.of()));

        assertThatThrownBy(() -> signIn(
                        provider, new ProviderClient("another-app", SecondProvider.SECRET, BACK), "a@example.org"))
                .hasMessageContaining("WAYMARK_OIDC_CLIENT_ID");
        assertThatThrownBy(() ->
                        signIn(provider, new ProviderClient(SecondProvider.CLIENT, "wrong", BACK), "a@example.org"))
                .hasMessageContaining("invalid_client");
        String code = codeOf(provider.start(CONSOLE), "a@example.org");
        assertThatThrownBy(() ->
                        provider.finish(CONSOLE, code, provider.start(CONSOLE).verifier()))
                .hasMessageContaining("refused the sign-in's code");
    }

    @Test
    void googleLetsInAnOrganisationsAccountsAndNoPrivateOneWithItsAddress() {
        ProviderSettings settings = settings(
                "google", Map.of("provider", "google", "allowed", "Example.org", "operators", "boss@example.org"));
        IdentityProvider provider = providerOf(settings);
        SignInRules rules = new SignInRules(settings);
        Identity staff = signIn(provider, CONSOLE, "staff@example.org").identity();

        assertThat(rules.admit(staff)).isEmpty();
        assertThat(rules.admit(signIn(provider, CONSOLE, "Boss@example.org").identity()))
                .containsExactly(Role.OPERATOR);
        Map.of(
                        "private@example.org",
                        "no hd claim",
                        "staff@example.com",
                        "nor its domain",
                        "unverified@example.org",
                        "email_verified")
                .forEach((email, why) -> assertThatThrownBy(() ->
                                rules.admit(signIn(provider, CONSOLE, email).identity()))
                        .hasMessageContaining(why));
        assertThatThrownBy(() -> new SignInRules(settings("google", Map.of("provider", "google"))).admit(staff))
                .hasMessageContaining("WAYMARK_OIDC_ALLOWED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            keycloak | {"aud": ["account", "waymark"], "sub": "a"}        | a
            okta     | {"aud": "waymark", "sub": "login", "uid": "00u1"}  | 00u1
            okta     | {"aud": "waymark", "sub": "0oa2"}                  | 0oa2
            cognito  | {"client_id": "waymark", "sub": "a"}               | a
            cognito  | {"client_id": "other", "sub": "a"}                 | no aud claim
            keycloak | {"client_id": "waymark", "sub": "a"}               | no aud claim
            keycloak | {"aud": "other", "sub": "a"}                       | aud claim doesn't name 'waymark'
            keycloak | {"aud": "waymark"}                                 | no sub claim
            """)
    void anAccessTokenGivesItsSubjectOrNamesTheMissingClaim(String preset, String token, String expected)
            throws IOException {
        Claims claims = new Claims(settings("plain", Map.of("provider", preset)));
        JsonNode payload = new ObjectMapper().readTree(token);

        if (expected.contains("claim")) {
            assertThatThrownBy(() -> claims.ofAccessToken(payload)).hasMessageContaining(expected);
        } else {
            assertThat(claims.ofAccessToken(payload).subject()).isEqualTo(expected);
        }
    }

    private static ProviderLogin signIn(IdentityProvider provider, ProviderClient client, String email) {
        ProviderRedirect redirect = provider.start(client);
        return provider.finish(client, codeOf(redirect, email), redirect.verifier());
    }

    private static String codeOf(ProviderRedirect redirect, String email) {
        FormBrowser browser = new FormBrowser().stoppingAt(BACK);
        return FormBrowser.first(
                "code=([^&]+)", browser.submit(browser.open(redirect.url()), Map.of("username", email)));
    }

    private static IdentityProvider providerOf(ProviderSettings settings) {
        ProviderEndpoints endpoints = new ProviderEndpoints(settings);
        return new IdentityProvider(
                endpoints,
                new IdTokens(endpoints, Clock.systemUTC()),
                new Claims(settings),
                settings,
                Optional.of(SecondProvider.CLIENT));
    }

    private static ProviderSettings settings(String shape, Map<String, String> more) {
        SmallRyeConfigBuilder config = new SmallRyeConfigBuilder()
                .withMapping(ProviderSettings.class)
                .withConverter(Duration.class, 100, new DurationConverter())
                .withDefaultValue("waymark.oidc.issuer", SERVER.issuer(shape));
        more.forEach((name, value) -> config.withDefaultValue("waymark.oidc." + name, value));
        return config.build().getConfigMapping(ProviderSettings.class);
    }
}
