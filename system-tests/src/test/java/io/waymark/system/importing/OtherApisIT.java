package io.waymark.system.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.restassured.specification.RequestSpecification;
import io.waymark.stack.installation.Service;
import io.waymark.system.console.ConsoleSession;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Requests as other shorteners' clients send them. */
class OtherApisIT {
    private static final String YOURLS = "/yourls-api.php";

    private final Importer owner = new Importer();
    private final Waymark waymark = owner.waymark.start(Service.CONSOLE, Service.ANALYTICS);
    private final String key = owner.key("read", "create", "manage");

    private RequestSpecification onShortDomain() {
        return Waymark.request(waymark.apiUrl()).header("Host", owner.domain);
    }

    /** n8n has everything in the query. */
    private RequestSpecification n8n(String action) {
        return onShortDomain().queryParams("signature", key, "format", "json", "action", action);
    }

    @Test
    void shareXPostsAMultipartFormAndReadsTheBareLink() {
        String link = onShortDomain()
                .multiPart("signature", owner.key("create"))
                .multiPart("action", "shorturl")
                .multiPart("url", "https://example.com/shot")
                .multiPart("format", "simple")
                .post(YOURLS)
                .then()
                .statusCode(200)
                .extract()
                .asString();

        assertThat(URI.create(link).getHost()).isEqualTo(owner.domain);
        owner.visit(URI.create(link).getPath()).header("Location", "https://example.com/shot");
    }

    @Test
    void n8nShortensExpandsAndReadsStats() {
        owner.csv("domain=DOMAIN", "keyword,url,clicks,timestamp\nold,https://example.com/old,7,2020-01-02 03:04:05\n");
        String link = n8n("shorturl")
                .queryParams("url", "https://example.com/a", "keyword", "menu", "title", "<範例>&")
                .get(YOURLS)
                .then()
                .body("status", equalTo("success"), "statusCode", equalTo("200"), "url.keyword", equalTo("menu"))
                .extract()
                .path("shorturl");

        n8n("shorturl")
                .queryParams("url", "https://example.com/b", "keyword", "menu")
                .get(YOURLS)
                .then()
                .statusCode(400)
                .body("status", equalTo("fail"), "code", equalTo("error:keyword"));
        n8n("expand").queryParam("shorturl", link).get(YOURLS).then().body("longurl", equalTo("https://example.com/a"));
        n8n("expand")
                .queryParam("shorturl", "nothing")
                .get(YOURLS)
                .then()
                .statusCode(404)
                .body("errorCode", equalTo("404"));
        n8n("url-stats")
                .queryParam("shorturl", "old")
                .get(YOURLS)
                .then()
                .body("link.clicks", equalTo(7), "link.timestamp", equalTo("2020-01-02 03:04:05"));
        n8n("stats")
                .queryParams("filter", "top", "limit", 1)
                .get(YOURLS)
                .then()
                .body("links.link_1.url", equalTo("https://example.com/old"), "stats.total_links", equalTo(2));
        n8n("db-stats").post(YOURLS).then().body("'db-stats'.total_links", equalTo(2));
        onShortDomain()
                .formParams("signature", key, "action", "expand", "shorturl", "menu")
                .post(YOURLS)
                .then()
                .contentType(containsString("xml"))
                .body("root.title", equalTo("<範例>&"));
    }

    @Test
    void whatYourlsHasAndWeRefuseIsSaidPlainly() {
        n8n("version").get(YOURLS).then().statusCode(200);
        n8n("version")
                .queryParam("timestamp", 1)
                .get(YOURLS)
                .then()
                .statusCode(400)
                .body("message", containsString("Timed"));
        n8n("version")
                .queryParam("callback", "go")
                .get(YOURLS)
                .then()
                .statusCode(400)
                .body("message", containsString("JSONP"));
        onShortDomain()
                .formParams("username", "a", "password", "b", "action", "version")
                .post(YOURLS)
                .then()
                .statusCode(400)
                .body("root.message", containsString("Passwords"));
        onShortDomain()
                .get(YOURLS + "?action=version&signature=wmk_wrong")
                .then()
                .statusCode(403);
        onShortDomain()
                .get(YOURLS + "?action=shorturl&url=example.com&signature=" + owner.key("read"))
                .then()
                .statusCode(403);
    }

    @Test
    void shlinksApiOpensToAnySiteButOnlyWithAKey() {
        onShortDomain()
                .header("Origin", "https://app.example")
                .options("/rest/v3/short-urls")
                .then()
                .statusCode(204)
                .header("Access-Control-Allow-Headers", containsString("X-Api-Key"));

        Waymark.request(waymark.apiUrl())
                .cookies(ConsoleSession.logIn(waymark.apiUrl(), owner.user)
                        .signIn()
                        .cookies())
                .get("/rest/v3/short-urls")
                .then()
                .statusCode(401)
                .header("Access-Control-Allow-Origin", "*")
                .body("type", equalTo("https://shlink.io/api/error/invalid-api-key"));
        onShortDomain()
                .header("X-Api-Key", key)
                .contentType("application/json")
                .body("{")
                .post("/rest/v3/short-urls")
                .then()
                .statusCode(400)
                .body("type", containsString("malformed-request-body"));
    }

    @Test
    void noKeyInAQueryReachesALog() throws IOException {
        n8n("version")
                .contentType("multipart/form-data; boundary=x")
                .body("--x\r\nbroken".getBytes(UTF_8))
                .post(YOURLS);
        onShortDomain()
                .queryParams("apiKey", key, "longUrl", "https://example.com/", "format", "txt")
                .get("/rest/v3/short-urls/shorten")
                .then()
                .statusCode(200);
        owner.visit(YOURLS + "?signature=" + key).statusCode(404);

        for (Service service : List.of(Service.CONSOLE, Service.CREATE, Service.REDIRECT)) {
            assertThat(waymark.service(service).log()).isNotEmpty().doesNotContain(key);
        }
    }
}
