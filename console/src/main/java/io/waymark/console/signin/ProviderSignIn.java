package io.waymark.console.signin;

import io.quarkus.runtime.StartupEvent;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.viewer.ConsoleSettings;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.ProviderClient;
import io.waymark.contract.account.SessionsApi.ProviderCode;
import io.waymark.contract.account.SessionsApi.ProviderRedirect;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.problem.ProblemType;
import io.waymark.platform.OidcSwitch;
import io.waymark.platform.Site;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Sends a browser to the identity provider, and takes it back. The API reads who came. */
@Singleton
final class ProviderSignIn {
    record Finished(Session session, SignInCookies.Attempt attempt) {}

    private final Api api;
    private final Viewer viewer;
    private final SignInCookies cookies;
    private final ConsoleSettings settings;
    private final Site site;

    ProviderSignIn(Api api, Viewer viewer, SignInCookies cookies, ConsoleSettings settings, Site site) {
        this.api = api;
        this.viewer = viewer;
        this.cookies = cookies;
        this.settings = settings;
        this.site = site;
    }

    void requireClient(@Observes StartupEvent start, @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse) {
        if (providerInUse && settings.clientId().isEmpty()) {
            throw new IllegalStateException(
                    "With WAYMARK_OIDC_ISSUER, the console needs WAYMARK_OIDC_CLIENT_ID and WAYMARK_OIDC_CLIENT_SECRET.");
        }
    }

    /** Gives the provider's address. */
    String begin(String next, @Nullable String secretHash) {
        ProviderRedirect redirect = api.anonymous(SessionsApi.class).startAtProvider(client(null));
        cookies.begin(
                viewer.request(), new SignInCookies.Attempt(redirect.state(), redirect.verifier(), next, secretHash));
        return redirect.url();
    }

    Finished finish(Form answer) {
        SignInCookies.Attempt attempt = cookies.finish(viewer.request(), answer.text("state"))
                .orElseThrow(() -> ProblemType.MALFORMED
                        .with("This sign-in has lapsed, or began in another browser. Sign in again.")
                        .exception());
        if (answer.has("error")) {
            throw ProblemType.FORBIDDEN
                    .with(viewer.wording()
                            .say(
                                    "The identity provider refused the sign-in: %s",
                                    (answer.text("error") + " " + answer.text("error_description")).strip()))
                    .exception();
        }
        ProviderCode code = new ProviderCode(
                client(settings.clientSecret().orElse(null)),
                answer.text("code"),
                attempt.verifier(),
                attempt.secretHash());
        return new Finished(api.anonymous(SessionsApi.class).finishAtProvider(code), attempt);
    }

    private ProviderClient client(@Nullable String secret) {
        return new ProviderClient(settings.clientId().orElse(""), secret, site.consoleUrl() + "/signed-in");
    }
}
