package io.waymark.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.response.Response;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.net.URI;
import java.util.Map;

/** A login to the console over plain HTTP, for tests that need no browser. {@code signIn} is the answer that sets the cookies. */
public record ConsoleSession(String baseUrl, Response signIn) {
    public static ConsoleSession logIn(String baseUrl, User user) {
        Response challenge = get(baseUrl, "/links", Map.of());
        assertThat(challenge.statusCode()).isEqualTo(302);
        Response form = get(baseUrl, challenge.header("Location"), Map.of());
        String action = form.asString()
                .replaceFirst("(?s).*?<form[^>]* action=\"([^\"]+)\".*", "$1")
                .replace("&amp;", "&");
        URI back = URI.create(Waymark.request(baseUrl)
                .urlEncodingEnabled(false)
                .cookies(form.cookies())
                .formParams("username", user.name(), "password", user.password())
                .post(action)
                .header("Location"));
        return new ConsoleSession(
                baseUrl, get(baseUrl, back.getRawPath() + "?" + back.getRawQuery(), challenge.cookies()));
    }

    public String page(String path) {
        return get(baseUrl, path, signIn.cookies())
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    private static Response get(String baseUrl, String target, Map<String, String> cookies) {
        return Waymark.request(baseUrl)
                .urlEncodingEnabled(false)
                .cookies(cookies)
                .get(target);
    }
}
