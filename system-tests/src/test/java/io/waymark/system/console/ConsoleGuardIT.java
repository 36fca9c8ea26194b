package io.waymark.system.console;

import static org.hamcrest.Matchers.allOf;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.Waymark;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ConsoleGuardIT {
    private final Waymark waymark = Waymark.shared();

    @Test
    void aPageNeedsALoginByTheCodeFlowWithPkce() {
        browser()
                .get("/links")
                .then()
                .statusCode(302)
                .header(
                        "Location",
                        allOf(
                                startsWith(waymark.servers().realm().issuer()),
                                containsString("response_type=code"),
                                containsString("code_challenge_method=S256")));
    }

    @Test
    void theFrontPageAllowsNothingInlineOrFromElsewhere() {
        browser()
                .header("Accept-Language", "zh-TW")
                .get("/")
                .then()
                .statusCode(200)
                .header(
                        "Content-Security-Policy",
                        allOf(
                                startsWith("default-src 'none'"),
                                not(containsString("unsafe")),
                                not(containsString("http"))))
                .header("Cache-Control", "no-store")
                .body(containsString("登入"), not(containsString("name=\"url\"")));
    }

    @Test
    void onlyTheConsolesOwnPagesMayChangeAnything() {
        choice().post("/preferences/language").then().statusCode(403);
        choice().header("Origin", "https://elsewhere.example")
                .post("/preferences/language")
                .then()
                .statusCode(403);
        choice().header("Sec-Fetch-Site", "same-site")
                .post("/preferences/language")
                .then()
                .statusCode(403);
        browser().header("Sec-Fetch-Site", "cross-site").get("/sign-out").then().statusCode(403);
        choice().header("Origin", waymark.apiUrl())
                .post("/preferences/language")
                .then()
                .statusCode(204)
                .cookie("language", "en");
    }

    @Test
    void theConsoleIsNeverShownOnTheShortDomain() {
        browser()
                .header("Host", "localhost")
                .get("/")
                .then()
                .statusCode(302)
                .header("Location", waymark.apiUrl() + "/");
    }

    @Test
    @Tag("split")
    void behindTlsTheLoginComesBackOverHttpsWithSecureCookies() {
        try (ServiceProcess console =
                waymark.newReplica(Service.CONSOLE).with("WAYMARK_CONSOLE_URL", "https://console.example")) {
            console.start();
            Waymark.request(console.url())
                    .header("Host", "console.example")
                    .get("/links")
                    .then()
                    .header("Location", containsString("redirect_uri=https%3A%2F%2Fconsole.example%2Fsigned-in"))
                    .header("Set-Cookie", containsString("Secure"));
        }
    }

    private RequestSpecification browser() {
        return Waymark.request(waymark.apiUrl());
    }

    private RequestSpecification choice() {
        return browser().formParam("language", "en");
    }
}
