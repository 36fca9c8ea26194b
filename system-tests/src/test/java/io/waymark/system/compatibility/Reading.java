package io.waymark.system.compatibility;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A GET, and what it was answered.
 *
 * @param caller {@link #EDITOR}, {@link #OPERATOR}, {@link #VISITOR}, or else a key or a link's secret
 * @param target a path of the API or, for a visitor, a host and a path
 */
record Reading(String caller, String target, JsonNode answer) {
    static final String EDITOR = "editor";
    static final String OPERATOR = "operator";
    static final String VISITOR = "visitor";

    private static final ObjectMapper JSON = new ObjectMapper();
    /** These are wording, or follow from the installation's port or today's date, and not from what is stored. */
    private static final Set<String> PASSING = Set.of("note", "open", "shortUrl", "incomplete", "reach");

    static Reading take(Waymark waymark, String caller, String target) throws IOException {
        ObjectNode answer = JSON.createObjectNode();
        if (caller.equals(VISITOR)) {
            String[] parts = target.split("/", 2);
            Response visit = waymark.visitor().header("Host", parts[0]).get("/" + parts[1]);
            answer.put("status", visit.statusCode()).put("location", visit.header("Location"));
        } else {
            Response call = request(waymark, caller).urlEncodingEnabled(false).get(target);
            answer.put("status", call.statusCode()).set("body", JSON.readTree(call.asByteArray()));
        }
        return new Reading(caller, target, answer);
    }

    /** Each difference from a later answer, which may have more fields. */
    List<String> differencesFrom(Reading later) {
        List<String> found = new ArrayList<>();
        compare(target + " ", answer, later.answer, found);
        return found;
    }

    private static void compare(String where, JsonNode then, JsonNode now, List<String> found) {
        if (then.isObject() && now.isObject()) {
            then.propertyStream()
                    .filter(field -> !PASSING.contains(field.getKey()))
                    .forEach(field ->
                            compare(where + "/" + field.getKey(), field.getValue(), now.path(field.getKey()), found));
        } else if (then.isArray() && now.isArray() && then.size() == now.size()) {
            IntStream.range(0, then.size()).forEach(i -> compare(where + "/" + i, then.get(i), now.get(i), found));
        } else if (!then.equals(now)) {
            found.add(where + " was " + then + ", and is " + now);
        }
    }

    private static RequestSpecification request(Waymark waymark, String caller) {
        return switch (caller) {
            case EDITOR -> Sample.editor(waymark);
            case OPERATOR -> waymark.as(User.ADMIN);
            default -> waymark.bearing(caller);
        };
    }
}
