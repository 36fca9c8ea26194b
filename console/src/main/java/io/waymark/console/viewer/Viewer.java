package io.waymark.console.viewer;

import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import io.waymark.console.wording.Wording;
import io.waymark.core.url.PathSegment;
import io.waymark.core.url.WorkspaceHeader;
import io.waymark.pages.Language;
import io.waymark.platform.ClientAddress;
import jakarta.enterprise.context.RequestScoped;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import java.time.ZoneId;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.jwt.JsonWebToken;

/** The person behind this request: their login, workspace, language and time zone. The API decides what they may do. */
@RequestScoped
public class Viewer {
    static final String WORKSPACE_COOKIE = "workspace";
    static final String LANGUAGE_COOKIE = "language";
    private static final String ZONE_COOKIE = "zone";

    private final SecurityIdentity identity;
    private final JsonWebToken claims;
    private final RoutingContext context;
    private final ClientAddress addresses;
    private final ConsoleSettings settings;

    Viewer(
            SecurityIdentity identity,
            JsonWebToken claims,
            RoutingContext context,
            ClientAddress addresses,
            ConsoleSettings settings) {
        this.identity = identity;
        this.claims = claims;
        this.context = context;
        this.addresses = addresses;
        this.settings = settings;
    }

    public boolean isSignedIn() {
        return !identity.isAnonymous();
    }

    public String name() {
        return isSignedIn() ? identity.getPrincipal().getName() : "";
    }

    public String accessToken() {
        return account()
                .map(session -> session.accessToken().get())
                .orElseGet(() ->
                        identity.getCredential(AccessTokenCredential.class).getToken());
    }

    public boolean hasBuiltInAccount() {
        return account().isPresent();
    }

    private Optional<AccountSession> account() {
        return Optional.ofNullable(identity.getCredential(AccountSession.class));
    }

    /** The group workspaces that the token names, as an editor or a viewer. */
    public List<String> groups() {
        if (!isSignedIn()) {
            return List.of();
        }
        return account().map(AccountSession::groups).orElseGet(this::providersGroups).stream()
                .map(name -> name.replaceFirst("^/", "").replaceFirst("/viewers$", ""))
                .distinct()
                .sorted()
                .toList();
    }

    private List<String> providersGroups() {
        Object claim = claims.getClaim(settings.groupsClaim());
        if (claim == null) {
            String[] path = settings.groupsClaim().split("/");
            claim = claims.getClaim(path[0]);
            for (int i = 1; i < path.length; i++) {
                claim = claim instanceof JsonObject nested ? nested.get(path[i]) : null;
            }
        }
        Collection<?> listed = claim instanceof Collection<?> many ? many : claim == null ? List.of() : List.of(claim);
        return listed.stream()
                .map(name -> name instanceof JsonString text ? text.getString() : String.valueOf(name))
                .toList();
    }

    /**
     * The chosen group, or "" for the viewer's own workspace. A page's requests name the workspace that it shows, so
     * that switching in one tab never makes another tab act in the wrong one.
     */
    public String group() {
        String shown = context.request().getHeader(WorkspaceHeader.NAME);
        if (shown != null) {
            return requireNonNullElse(PathSegment.decode(shown), "");
        }
        String remembered = cookie(WORKSPACE_COOKIE);
        return groups().contains(remembered) ? remembered : "";
    }

    public Wording wording() {
        String chosen = cookie(LANGUAGE_COOKIE);
        String zone = cookie(ZONE_COOKIE);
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

    private String cookie(String name) {
        Cookie cookie = context.request().getCookie(name);
        return cookie == null ? "" : requireNonNullElse(PathSegment.decode(cookie.getValue()), "");
    }
}
