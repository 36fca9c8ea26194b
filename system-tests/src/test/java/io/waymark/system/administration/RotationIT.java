package io.waymark.system.administration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Maps;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.stack.process.Secrets;
import io.waymark.stack.process.Wait;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Follows the manual's three steps for each secret, and holds a job and a session through the restarts. */
@Tag("slow")
@Tag("split")
@Tag("long")
class RotationIT {
    private static final List<Service> SERVICES = List.of(Service.CREATE, Service.ANALYTICS, Service.CONSOLE);

    @Test
    void nobodyIsSignedOutNoCallFailsAndTheOldValuesEnd() {
        try (Waymark waymark = Waymark.with(Map.of("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s"))
                .start(SERVICES.toArray(Service[]::new))) {
            Map<String, String> old = Map.of(
                    "WAYMARK_INTERNAL_TOKEN", waymark.installation().internalToken(),
                    "WAYMARK_CONSOLE_SESSION_KEY",
                            waymark.service(Service.CONSOLE).environment().get("WAYMARK_CONSOLE_SESSION_KEY"),
                    "WAYMARK_SIGNING_KEY", "derived");
            Map<String, String> fresh = Maps.toMap(old.keySet(), name -> Secrets.randomHex(32));
            User user = User.fresh();
            String code = waymark.shorten(user, "https://example.org/");
            FormBrowser browser = FormBrowser.signedIn(waymark, user);
            String oldCookie = browser.cookieHeader();
            Runnable works = () -> assertThat(browser.open("/links/localhost/" + code + "/stats"))
                    .contains("Clicks by people");

            // Halfway through the second step, some replicas show the new values and some the old.
            restart(waymark, Service.CREATE, old, fresh);
            restart(waymark, Service.ANALYTICS, fresh, old);
            restart(waymark, Service.CONSOLE, fresh, old);
            works.run();
            restart(waymark, Service.CREATE, fresh, old);
            await().ignoreExceptions().untilAsserted(works::run);
            waymark.internal(Service.CREATE).get("/internal/v1/sunset").then().statusCode(200);

            String to = waymark.as(User.USER2).get("/api/v1/me").path("workspace");
            waymark.service(Service.ANALYTICS).stop();
            String job = "/api/v1/transfers/"
                    + waymark.as(User.ADMIN)
                            .body(Map.of("from", "user:" + user.subject(), "to", to))
                            .post("/api/v1/transfers")
                            .path("id");
            await().until(() -> String.valueOf(waymark.as(User.ADMIN).get(job).<String>path("detail"))
                    .contains("waits for the analytics"));
            waymark.service(Service.CREATE).kill();
            Wait.forEach(SERVICES, service -> restart(waymark, service, fresh, Map.of()));

            assertThat(browser.open("/links")).contains(user.name());
            await().until(() -> waymark.as(User.ADMIN).get(job).path("state").equals("done"));
            waymark.internal(Service.CREATE).get("/internal/v1/sunset").then().statusCode(401);
            Waymark.request(waymark.apiUrl())
                    .header("Cookie", oldCookie)
                    .get("/links")
                    .then()
                    .statusCode(302);
        }
    }

    private static void restart(
            Waymark waymark, Service service, Map<String, String> values, Map<String, String> alternates) {
        ServiceProcess process = waymark.service(service);
        process.stop();
        values.forEach((name, value) ->
                process.with(name, value).with(name + "_ALTERNATE", alternates.getOrDefault(name, "")));
        process.start();
    }
}
