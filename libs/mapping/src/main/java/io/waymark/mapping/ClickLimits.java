package io.waymark.mapping;

import io.waymark.core.link.LinkName;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Where the redirect service, which only reads, has the create service count a click against a link's limit. */
public interface ClickLimits {
    String PATH = "/internal/v1/click-limits/take";

    /** Holds the one value of the table {@code redirect_token}, which opens no other route. */
    String TOKEN_HEADER = "Waymark-Redirect-Token";

    Duration PATIENCE = Duration.ofSeconds(5);

    /** False if none is left. A call that fails may have used a click. */
    CompletableFuture<Boolean> take(LinkName link);
}
