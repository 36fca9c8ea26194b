package io.waymark.console.signin;

import io.vertx.ext.web.RoutingContext;
import io.waymark.console.api.Api;
import io.waymark.console.form.Form;
import io.waymark.console.page.Screen;
import io.waymark.console.page.View;
import io.waymark.console.viewer.Viewer;
import io.waymark.contract.account.SessionsApi;
import io.waymark.contract.account.SessionsApi.NewPassword;
import io.waymark.contract.account.SessionsApi.Secret;
import io.waymark.contract.account.SessionsApi.Session;
import io.waymark.contract.account.SessionsApi.SignIn;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import io.waymark.platform.OidcSwitch;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** The way in and out. A built-in account's are plain forms, which password managers know and which need no script. */
@Path("/")
public class SignInResource {
    private static final Logger LOG = Logger.getLogger(SignInResource.class);
    static final int LONGEST_NEXT = 1_000;
    private static final String START = "/links";

    /** A path of this console. Browsers take two slashes, or a backslash, for the start of another host. */
    private static final Pattern OWN_PAGE = Pattern.compile("/(?!/)[!-~&&[^\\\\]]*");

    private final boolean providerInUse;
    private final Api api;
    private final Screen screen;
    private final Viewer viewer;
    private final SignInCookies cookie;
    private final ProviderSignIn provider;
    private final SessionTokens tokens;

    SignInResource(
            @ConfigProperty(name = OidcSwitch.IN_USE) boolean providerInUse,
            Api api,
            Screen screen,
            Viewer viewer,
            SignInCookies cookie,
            ProviderSignIn provider,
            SessionTokens tokens) {
        this.providerInUse = providerInUse;
        this.api = api;
        this.screen = screen;
        this.viewer = viewer;
        this.cookie = cookie;
        this.provider = provider;
        this.tokens = tokens;
    }

    @GET
    @Path("/sign-in")
    public Response signInPage(@Context RoutingContext context) {
        if (viewer.isSignedIn()) {
            return seeOther(nextIn(screen.query()));
        }
        ProblemException outage = context.get(SessionFilter.OUTAGE);
        if (outage != null) {
            throw outage;
        }
        return providerInUse
                ? Response.status(302)
                        .header("Location", provider.begin(nextIn(screen.query()), null))
                        .build()
                : signInForm(screen.query()).with("error", null).show();
    }

    /** The identity provider's way back. */
    @GET
    @Path("/signed-in")
    public Response signedIn() {
        if (!screen.query().has("state")) {
            return seeOther(START);
        }
        ProviderSignIn.Finished finished = provider.finish(screen.query());
        String next = finished.attempt().next();
        return finished.attempt().secretHash() == null ? enter(finished.session(), next) : seeOther(next);
    }

    @POST
    @Path("/sign-in")
    public Response signIn(Form form) {
        try {
            return enter(sessions().signIn(new SignIn(form.text("username"), asTyped(form, "password"))), nextIn(form));
        } catch (ProblemException refused) {
            return again(signInForm(form), refused.problem().status(), explain(refused.problem()));
        }
    }

    @GET
    @Path("/choose-password")
    public Response passwordPage() {
        try {
            String username =
                    sessions().check(new Secret(screen.query().text("secret"))).username();
            return passwordForm(screen.query().with("username", username))
                    .with("error", null)
                    .show();
        } catch (ProblemException refused) {
            throw inViewersWords(refused);
        }
    }

    @POST
    @Path("/choose-password")
    public Response choosePassword(Form form) {
        String password = asTyped(form, "password");
        if (!password.equals(asTyped(form, "repeated"))) {
            return again(passwordForm(form), 422, screen.wording().say("The two passwords differ."));
        }
        try {
            return enter(sessions().choosePassword(new NewPassword(form.text("secret"), password)), START);
        } catch (ProblemException refused) {
            return again(passwordForm(form), refused.problem().status(), explain(refused.problem()));
        }
    }

    @GET
    @Path("/sign-out")
    public Response signOut() {
        String next = cookie.secret(viewer.request()).flatMap(this::end).orElse("/");
        cookie.forget(viewer.request());
        return seeOther(next);
    }

    private Response enter(Session session, String next) {
        cookie.secret(viewer.request()).ifPresent(this::end);
        cookie.keep(viewer.request(), session.secret());
        return seeOther(next);
    }

    /** The browser loses the secret either way, so an API that is down keeps nobody signed in there. */
    private Optional<String> end(String secret) {
        try {
            return Optional.ofNullable(sessions().signOut(new Secret(secret)).providerUrl());
        } catch (ProblemException unavailable) {
            LOG.warnf("A session could not be ended, and is left to lapse: %s", unavailable.getMessage());
            return Optional.empty();
        } finally {
            tokens.forget(secret);
        }
    }

    private View signInForm(Form form) {
        return screen.part("signin/signIn")
                .with("username", form.text("username"))
                .with("next", nextIn(form));
    }

    private View passwordForm(Form form) {
        return screen.part("signin/password")
                .with("username", form.text("username"))
                .with("secret", form.text("secret"));
    }

    private ProblemException inViewersWords(ProblemException refused) {
        Problem problem = refused.problem();
        return new Problem(problem.type(), problem.title(), problem.status(), explain(problem), null).exception();
    }

    private String explain(Problem problem) {
        return switch (problem.status()) {
            case 401 -> screen.wording().say("The name or the password is wrong.");
            case 404 ->
                screen.wording()
                        .say("This link has been used, has lapsed or is incomplete. Ask an operator for a new one.");
            case 429 -> screen.wording().say("There have been too many attempts. Try again in 15 minutes.");
            default -> screen.wording().explain(problem.detailAtField());
        };
    }

    private SessionsApi sessions() {
        return api.anonymous(SessionsApi.class);
    }

    private static Response again(View form, int status, String error) {
        return form.with("error", error).show(status);
    }

    /** Spaces at a password's ends are part of it. */
    private static String asTyped(Form form, String name) {
        return form.all(name).stream().findFirst().orElse("");
    }

    private static String nextIn(Form form) {
        String next = form.text("next");
        return next.length() <= LONGEST_NEXT && OWN_PAGE.matcher(next).matches() ? next : START;
    }

    private static Response seeOther(String path) {
        return Response.status(303).header("Location", path).build();
    }
}
