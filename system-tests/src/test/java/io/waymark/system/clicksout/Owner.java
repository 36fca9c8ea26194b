package io.waymark.system.clicksout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;

/** One workspace's calls. JSON is written with single quotes. */
record Owner(Waymark waymark, User user) {
    static Owner fresh() {
        return new Owner(Waymark.shared(), User.fresh());
    }

    String workspace() {
        return "user:" + user.subject();
    }

    Response call(String method, String path, String body) {
        return waymark.as(user).body(body.replace('\'', '"').getBytes(UTF_8)).request(method, "/api/v1/" + path);
    }

    JsonPath post(int status, String path, String body) {
        return call("POST", path, body).then().statusCode(status).extract().jsonPath();
    }

    Response ask(String path) {
        return waymark.as(user).get("/api/v1/" + path);
    }

    JsonPath get(String path) {
        return ask(path).then().statusCode(200).extract().jsonPath();
    }

    String link(String fields) {
        return post(
                        201,
                        "links",
                        "{'url': 'https://example.org/private-page'" + (fields.isEmpty() ? "" : ", ") + fields + "}")
                .getString("code");
    }

    /** Returns where it leads. */
    String click(String code) {
        return waymark.visitor()
                .header("X-Forwarded-For", "203.0.113.77")
                .get("/" + code)
                .then()
                .statusCode(302)
                .extract()
                .header("Location");
    }

    JsonPath awaitListed(String query, int clicks) {
        return await().until(
                        () -> get("stats/clicks?limit=1000&" + query),
                        page -> page.getList("clicks").size() == clicks);
    }

    void moveTo(Owner other, String code) {
        String id = new Owner(waymark, User.ADMIN)
                .post(
                        202,
                        "transfers",
                        "{'from': '%s', 'to': '%s', 'links': [{'domain': 'localhost', 'code': '%s'}]}"
                                .formatted(workspace(), other.workspace(), code))
                .getString("id");
        await().until(() -> new Owner(waymark, User.ADMIN)
                .get("transfers/" + id)
                .getString("state")
                .equals("done"));
    }

    JsonPath awaitJob(JsonPath started) {
        return await().until(
                        () -> get("link-jobs/" + started.getString("id")),
                        job -> !job.getString("state").equals("running"));
    }
}
