package io.waymark.tools.drill;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Http;
import io.waymark.stack.process.StackException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The calls that a flood must not stop: a quiet workspace's, and every kind of withdrawal. */
record Neighbour(Fleet fleet) {
    private static final Map<String, String> REASON = Map.of("reason", "A drill");

    /** Makes each call once, to one replica of each service, and returns the failures in words. */
    List<String> callsEverything(int replica) {
        Caller quiet = fleet.neighbour();
        ServiceProcess create = fleet.of(Service.CREATE).get(replica);
        List<String> failures = failuresOf(
                "another workspace",
                quiet.json(create, "POST", "/api/v1/links", Map.of("url", Caller.newDestination())),
                quiet.get(create, "/api/v1/links"),
                quiet.get(create, "/api/v1/links?q=drill"),
                quiet.importOf(create, 3),
                quiet.get(fleet.of(Service.ANALYTICS).get(replica), "/api/v1/stats/workspace"),
                quiet.get(fleet.of(Service.EXPORT).get(replica), "/api/v1/exports/links"));
        try {
            failures.addAll(withdraws(quiet, quiet.shorten(create, 3), replica));
        } catch (StackException failure) {
            failures.add("another workspace: " + failure.getMessage());
        }
        return failures;
    }

    /** The owner disables the first link and deletes the second, and a moderator takes the third down. */
    List<String> withdraws(Caller owner, List<String> codes, int replica) {
        ServiceProcess create = fleet.of(Service.CREATE).get(replica);
        ServiceProcess abuse = fleet.of(Service.ABUSE).get(replica);
        return failuresOf(
                "a withdrawal",
                owner.json(create, "POST", "/api/v1/links/localhost/" + codes.get(0) + "/disable", Map.of()),
                owner.json(create, "DELETE", "/api/v1/links/localhost/" + codes.get(1), Map.of()),
                fleet.admin()
                        .json(abuse, "POST", "/api/v1/abuse/links/localhost/" + codes.get(2) + "/disable", REASON));
    }

    private static List<String> failuresOf(String whose, HttpRequest.Builder... calls) {
        List<String> failures = new ArrayList<>();
        for (HttpRequest.Builder call : calls) {
            try {
                Http.send(call);
            } catch (StackException failure) {
                failures.add(whose + ": " + failure.getMessage());
            }
        }
        return failures;
    }
}
