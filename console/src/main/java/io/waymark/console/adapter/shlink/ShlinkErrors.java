package io.waymark.console.adapter.shlink;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.waymark.console.adapter.KeyedCall;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.problem.Problem;
import io.waymark.contract.problem.ProblemException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.UriInfo;
import java.util.Map;

/** Our problems in Shlink's shape, and with its types. */
final class ShlinkErrors {
    private static final String TYPES = "https://shlink.io/api/error/";
    private static final Map<String, String> FIELDS = Map.of(
            "url",
            "longUrl",
            "code",
            "customSlug",
            "startsAt",
            "validSince",
            "expiresAt",
            "validUntil",
            "maxClicks",
            "maxVisits",
            "homeUrl",
            "baseUrlRedirect",
            "notFoundUrl",
            "invalidShortUrlRedirect");

    private ShlinkErrors() {}

    static ProblemException refusal(int status, String type, String title, String detail) {
        return new Problem(TYPES + type, title, status, detail, null).exception();
    }

    static Response of(Exception failure, UriInfo asked) {
        Problem problem = KeyedCall.problemOf(failure);
        ObjectNode error = ContractJson.MAPPER
                .createObjectNode()
                .put("type", problem.type())
                .put("title", problem.title())
                .put("detail", problem.detail())
                .put("status", problem.status());
        String code = asked.getPathParameters().getFirst("code");
        if (problem.status() == 401) {
            as(error, 401, "invalid-api-key", "Invalid API key");
        } else if (problem.status() == 404 && code != null) {
            as(error, 404, "short-url-not-found", "Short URL not found").put("shortCode", code);
        } else if (problem.status() == 404 && !problem.type().startsWith(TYPES)) {
            boolean ofTag = asked.getPath().contains("/tags");
            as(error, 404, ofTag ? "tag-not-found" : "domain-not-found", ofTag ? "Tag not found" : "Domain not found");
        } else if (problem.type().endsWith(":code-taken")) {
            as(error, 400, "non-unique-slug", "Invalid custom slug");
        } else if (problem.field() != null) {
            as(error, 400, "invalid-data", "Invalid data")
                    .putArray("invalidElements")
                    .add(FIELDS.getOrDefault(problem.field(), problem.field()));
        }
        return Response.status(error.path("status").asInt())
                .type(Problem.MEDIA_TYPE)
                .entity(error.toString())
                .build();
    }

    private static ObjectNode as(ObjectNode error, int status, String type, String title) {
        return error.put("status", status).put("type", TYPES + type).put("title", title);
    }
}
