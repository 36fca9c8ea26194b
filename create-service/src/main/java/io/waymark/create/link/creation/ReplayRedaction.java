package io.waymark.create.link.creation;

import io.waymark.api.access.CurrentCaller;
import io.waymark.contract.link.LinkView;
import io.waymark.contract.link.LinksApi.BatchResult;
import io.waymark.contract.link.LinksApi.BatchResults;
import io.waymark.create.link.Redaction;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/**
 * A repeated request gets the earlier link as it is now. If that has changed since, a key without the read scope gets only
 * the fields that can't change.
 */
class ReplayRedaction {
    private static final List<String> FIXED = List.of(
            "domain", "code", "shortUrl", "caseSensitive", "createdAt", "campaign", "externalId", "perRecipient");

    private final CurrentCaller current;
    private final Redaction redaction;

    ReplayRedaction(CurrentCaller current, Redaction redaction) {
        this.current = current;
        this.redaction = redaction;
    }

    @ServerResponseFilter
    void redact(ContainerResponseContext response) {
        Object answer = response.getEntity();
        if (answer instanceof LinkView link && response.getStatus() == Response.Status.CREATED.getStatusCode()) {
            if (hasChanged(link) && Redaction.appliesTo(current.get())) {
                response.getHeaders().remove("ETag");
                response.setEntity(redaction.keeping(FIXED, link));
            }
        } else if (answer instanceof BatchResults batch && Redaction.appliesTo(current.get())) {
            response.setEntity(Map.of(
                    "results", batch.results().stream().map(this::redacted).toList()));
        }
    }

    private Object redacted(BatchResult result) {
        LinkView link = result.link();
        return link != null && hasChanged(link) ? Map.of("link", redaction.keeping(FIXED, link)) : result;
    }

    private static boolean hasChanged(LinkView link) {
        return link.version() > 1;
    }
}
