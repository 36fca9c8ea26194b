package io.waymark.testkit;

import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import io.waymark.stack.process.Part;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Enough of a browser to log in: it keeps cookies, submits forms, and follows redirects that stay on loopback. */
public final class FormBrowser {
    private final Map<String, String> cookies = new HashMap<>();
    private String lastStop = "about:";
    private URI location = URI.create("http://" + Part.HOST);

    /** A browser that is signed in to the console, and on its list of links. */
    public static FormBrowser signedIn(Waymark waymark, User user) {
        FormBrowser browser = new FormBrowser();
        browser.signIn(waymark.apiUrl() + "/links", user);
        return browser;
    }

    /** Follows no redirect to an address that starts so, and gives that address in place of a page. */
    public FormBrowser stoppingAt(String address) {
        lastStop = address;
        return this;
    }

    /** Opens an address that asks for a login, and returns the page that follows it. */
    public String signIn(String address, User user) {
        return submit(open(address), Map.of("username", user.name(), "password", user.password()));
    }

    /** The page at the end of any redirects. The address may be relative to the last one. */
    public String open(String address) {
        return follow(moveTo(address).get(location.toString()));
    }

    /** Posts the page's first form. */
    public String submit(String page, Map<String, String> fields) {
        String action = first("action=\"([^\"]+)", page).replace("&amp;", "&");
        return follow(moveTo(action).formParams(fields).post(location.toString()));
    }

    /** Posts as a script would, and gives the page that the answer sends the browser to. */
    public String press(String path, Map<String, String> fields) {
        Response answer = script().formParams(fields).post(path);
        cookies.putAll(answer.cookies());
        return open(answer.header("HX-Redirect"));
    }

    /** A request as a script of the last page would send it. */
    public RequestSpecification script() {
        return Waymark.request(origin())
                .header("Cookie", cookieHeader())
                .header("Origin", origin())
                .header("X-Requested-With", "JavaScript");
    }

    public String cookieHeader() {
        return cookies.entrySet().stream()
                .map(cookie -> cookie.getKey() + "=" + cookie.getValue())
                .collect(Collectors.joining("; "));
    }

    /** The first group of the pattern's first match. */
    public static String first(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(pattern + " is not in " + text))
                .group(1);
    }

    private String follow(Response response) {
        cookies.putAll(response.cookies());
        cookies.values().removeIf(value -> value == null || value.isEmpty());
        String next = response.header("Location");
        if (next == null) {
            return response.asString();
        }
        return next.startsWith(lastStop) ? next : open(next);
    }

    private RequestSpecification moveTo(String address) {
        location = location.resolve(address);
        if (!Part.HOST.equals(location.getHost())) {
            throw new AssertionError(location + " is not on loopback");
        }
        return Waymark.request(origin()).urlEncodingEnabled(false).header("Cookie", cookieHeader());
    }

    private String origin() {
        return "http://" + location.getAuthority();
    }
}
