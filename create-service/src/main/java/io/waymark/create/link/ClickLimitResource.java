package io.waymark.create.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.sqlclient.Tuple;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.LinkName;
import io.waymark.create.storage.Database;
import io.waymark.mapping.ClickLimits;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.security.MessageDigest;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** The one route that the redirect service calls. Its token is its own, so a redirect replica can change no link. */
@Path(ClickLimits.PATH)
@Requires(Permission.ANYONE)
public class ClickLimitResource {
    private final TakeClick clicks;
    private final Database database;
    private volatile @Nullable String token;

    ClickLimitResource(TakeClick clicks, Database database) {
        this.clicks = clicks;
        this.database = database;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(hidden = true)
    public Uni<Boolean> take(@HeaderParam(ClickLimits.TOKEN_HEADER) @Nullable String shown, LinkName link) {
        return token().chain(expected -> {
            if (shown == null || !MessageDigest.isEqual(shown.getBytes(UTF_8), expected.getBytes(UTF_8))) {
                throw ProblemException.unauthenticated("This route is for the redirect service.");
            }
            return Uni.createFrom()
                    .completionStage(() -> clicks.take(link))
                    .onFailure()
                    .transform(failure -> ProblemType.UNAVAILABLE
                            .with("The click could not be counted.")
                            .retryAfter(Duration.ofSeconds(5)));
        });
    }

    private Uni<String> token() {
        String known = token;
        return known != null
                ? Uni.createFrom().item(known)
                : database.query("SELECT token FROM redirect_token", Tuple.tuple())
                        .map(rows -> rows.iterator().next().getString(0))
                        .invoke(read -> token = read);
    }
}
