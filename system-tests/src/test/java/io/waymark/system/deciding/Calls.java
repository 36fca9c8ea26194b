package io.waymark.system.deciding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.core.url.PathSegment;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.Map;
import java.util.stream.Collectors;

/** Short forms of the calls that these tests make, each as one owner. JSON is written with single quotes. */
record Calls(Waymark waymark, User owner) {
    static final String LINKS = "/api/v1/links";
    static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1";

    static Calls fresh() {
        return new Calls(Waymark.shared(), User.fresh());
    }

    static String unique() {
        return "x" + Secrets.randomHex(5);
    }

    static String path(String code) {
        return LINKS + "/localhost/" + PathSegment.encode(code);
    }

    static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    RequestSpecification api() {
        return waymark.as(owner).urlEncodingEnabled(false);
    }

    Response post(String fields) {
        return api().body(json("{'url': 'https://example.org/own', " + fields + "}"))
                .post(LINKS);
    }

    String make(String fields) {
        Response made = post(fields);
        assertThat(made.statusCode()).as(made.asString()).isEqualTo(201);
        return made.path("code");
    }

    Response patch(String code, String fields) {
        return api().body(json("{" + fields + "}")).patch(path(code));
    }

    JsonPath link(String code) {
        return api().get(path(code)).then().statusCode(200).extract().jsonPath();
    }

    Response visit(String path) {
        return waymark.visitor().get("/" + path);
    }

    Response visitAs(String userAgent, String path) {
        return Waymark.request(waymark.shortUrl())
                .header("User-Agent", userAgent)
                .get("/" + path);
    }

    /** From an address of its own, so that no other test's wrong passwords count against it. */
    Response submit(String path, String password) {
        int id = owner.subject().hashCode();
        return waymark.visitor()
                .header("X-Forwarded-For", "2001:db8:%x:%x::1".formatted(id >>> 16, id & 0xFFFF))
                .contentType("application/x-www-form-urlencoded; charset=utf-8")
                .formParam("password", password)
                .post("/" + path);
    }

    void awaitStatus(String path, int status) {
        await().until(() -> visit(path).statusCode(), found -> found == status);
    }

    void awaitLocation(String path, String url) {
        await().until(() -> url.equals(visit(path).header("Location")));
    }

    Map<String, Integer> shares(String code, String breakdown) {
        return api()
                .get("/api/v1/stats/links/localhost/" + PathSegment.encode(code))
                .jsonPath()
                .<Map<String, Object>>getList(breakdown)
                .stream()
                .collect(
                        Collectors.toMap(share -> (String) share.get("value"), share -> (Integer) share.get("clicks")));
    }
}
