package io.waymark.system.create;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.process.Secrets;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A user of one installation, with the calls that most tests make. */
record Account(Waymark waymark, User user) {
    static final String LINKS = "/api/v1/links";

    static Account fresh(Waymark waymark, String... roles) {
        return new Account(waymark, User.fresh(roles));
    }

    /** A text that no other test uses. */
    static String unique(String prefix) {
        return prefix + Secrets.randomHex(6);
    }

    static String path(String code) {
        return LINKS + "/localhost/" + code;
    }

    static List<Map<String, Object>> items(int count, String url) {
        return IntStream.range(0, count)
                .mapToObj(i -> Map.<String, Object>of("url", url + i, "externalId", "r" + i))
                .toList();
    }

    /** Checks that the answer is a problem document, and gives its detail. */
    static String problem(Response response, int status) {
        return response.then()
                .statusCode(status)
                .contentType("application/problem+json")
                .extract()
                .path("detail");
    }

    RequestSpecification call() {
        return waymark.as(user);
    }

    Response post(Object link) {
        return call().body(link).post(LINKS);
    }

    JsonPath create(Map<String, ?> link) {
        return post(link).then().statusCode(201).extract().jsonPath();
    }

    String shorten(String url) {
        return waymark.shorten(user, url);
    }

    JsonPath batch(Object body) {
        return call().body(body)
                .post(LINKS + "/batch")
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    Response patch(String code, Object changes) {
        return call().body(changes).patch(path(code));
    }

    JsonPath get(String path) {
        return call().get(path).then().statusCode(200).extract().jsonPath();
    }

    JsonPath link(String code) {
        return get(path(code));
    }

    List<String> listed(String parameter, String value) {
        return call().queryParam(parameter, value)
                .get(LINKS)
                .then()
                .statusCode(200)
                .extract()
                .path("links.code");
    }
}
