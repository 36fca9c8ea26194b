package io.waymark.console.viewer;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.net.InetAddresses;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.wording.Wording;
import io.waymark.contract.account.SessionsApi.AccessToken;
import io.waymark.contract.account.SessionsApi.NamedWorkspace;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.core.url.WorkspaceIds;
import io.waymark.pages.Language;
import io.waymark.platform.ClientAddress;
import jakarta.enterprise.context.RequestScoped;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The person behind this request: their login, workspace, language and time zone. The API decides what they may do. */
@RequestScoped
public class Viewer {
    /** Set in a request's context if it carries its own credential. No cookie is read for it, so any site may send it. */
    public static final String HAS_OWN_KEY = Viewer.class.getName() + ".hasOwnKey";

    static final String WORKSPACE_COOKIE = "workspace";
    public static final String WORKSPACE_PARAMETER = "w";
    static final String LANGUAGE_COOKIE = "language";
    private static final Pattern NAMED = Pattern.compile("(?:^|&)" + WORKSPACE_PARAMETER + "=([^&]+)");
    private static final String ZONE_COOKIE = "zone";

    private final RoutingContext context;
    private final ClientAddress addresses;
    private @Nullable String foundIn;

    Viewer(RoutingContext context, ClientAddress addresses) {
        this.context = context;
        this.addresses = addresses;
    }

    public boolean isSignedIn() {
        return session().isPresent();
    }

    public String name() {
        return session().map(session -> session.first().name()).orElse("");
    }

    public String account() {
        return session().map(session -> session.first().account()).orElse("");
    }

    public String ownWorkspace() {
        return WorkspaceIds.personal(account());
    }

    public String accessToken() {
        return session()
                .orElseThrow(() -> ProblemException.unauthenticated("Sign in first."))
                .accessToken()
                .get();
    }

    /** Their groups and teams. */
    public List<NamedWorkspace> workspaces() {
        return session().map(session -> session.first().workspaces()).orElse(List.of());
    }

    /** Call it when the viewer has joined, left or renamed one. */
    public void workspacesChanged() {
        session().ifPresent(session -> session.forget().run());
    }

    /**
     * The chosen group or team as the API's header names it, or "" for the viewer's own workspace. A page's requests name
     * the workspace that it shows, so that switching in one tab never makes another tab act in the wrong one.
     */
    public String group() {
        String shown = context.request().getHeader(WorkspaceHeader.NAME);
        if (shown != null) {
            return requireNonNullElse(PathSegment.decode(shown), "");
        }
        if (foundIn != null) {
            return foundIn;
        }
        String named = namedIn(request());
        return workspaces().stream()
                .filter(each -> named == null
                        ? each.header().equals(cookie(request(), WORKSPACE_COOKIE))
                        : each.id().equals(named))
                .map(NamedWorkspace::header)
                .findFirst()
                .orElse("");
    }

    /** What every address on their pages carries, so that it means the same to a colleague. Empty if they have only their own workspace. */
    public String workspaceInAddress() {
        return workspaces().isEmpty()
                ? ""
                : workspaces().stream()
                        .filter(each -> each.header().equals(group()))
                        .map(NamedWorkspace::id)
                        .findFirst()
                        .orElse(ownWorkspace());
    }

    /** Another workspace must never be shown in place of the one that the address names. */
    public void requireNamedWorkspace() {
        ProblemType.FORBIDDEN.throwIf(
                namedIn(request()) != null
                        && session()
                                .filter(session -> !hasChosenOneOf(session.first(), request()))
                                .isPresent(),
                "This address is of a workspace that you are not in.");
    }

    /** For an address that names no workspace: moves this request to the first of theirs that has the thing. */
    public <T> T findInAnyWorkspace(Supplier<T> thing) {
        boolean named = namedIn(request()) != null || request().getHeader(WorkspaceHeader.NAME) != null;
        Iterator<String> others = Stream.concat(
                        Stream.of(group(), ""), workspaces().stream().map(NamedWorkspace::header))
                .distinct()
                .skip(1)
                .limit(named ? 0 : 20)
                .toList()
                .iterator();
        while (true) {
            try {
                return thing.get();
            } catch (ProblemException refused) {
                foundIn = refused.problem().status() == 404 && others.hasNext() ? others.next() : null;
                if (foundIn == null) {
                    throw refused;
                }
            }
        }
    }

    /** Whether the workspace that the address names, or else the browser remembers, is the person's own or among those of the token. */
    public static boolean hasChosenOneOf(AccessToken token, HttpServerRequest request) {
        String named = namedIn(request);
        if (named != null) {
            return named.equals(WorkspaceIds.personal(token.account()))
                    || token.workspaces().stream()
                            .anyMatch(workspace -> workspace.id().equals(named));
        }
        String chosen = cookie(request, WORKSPACE_COOKIE);
        return chosen.isEmpty()
                || token.workspaces().stream()
                        .anyMatch(workspace -> workspace.header().equals(chosen));
    }

    private Optional<AccountSession> session() {
        return Optional.ofNullable(context.get(AccountSession.KEY));
    }

    public Wording wording() {
        String chosen = cookie(request(), LANGUAGE_COOKIE);
        String zone = cookie(request(), ZONE_COOKIE);
        return new Wording(
                Language.accepted(chosen.isEmpty() ? context.request().getHeader("Accept-Language") : chosen),
                ZoneId.of(ZoneId.getAvailableZoneIds().contains(zone) ? zone : "UTC"));
    }

    public String address() {
        return InetAddresses.toAddrString(addresses.of(context.request()));
    }

    public String path() {
        return context.normalizedPath();
    }

    public HttpServerRequest request() {
        return context.request();
    }

    private static String cookie(HttpServerRequest request, String name) {
        Cookie cookie = request.getCookie(name);
        return cookie == null ? "" : requireNonNullElse(PathSegment.decode(cookie.getValue()), "");
    }

    /** The framework's own reading fails on a broken escape anywhere in the query. */
    private static @Nullable String namedIn(HttpServerRequest request) {
        Matcher named = NAMED.matcher(Strings.nullToEmpty(request.query()));
        return named.find() ? PathSegment.decode(named.group(1).replace('+', ' ')) : null;
    }
}
