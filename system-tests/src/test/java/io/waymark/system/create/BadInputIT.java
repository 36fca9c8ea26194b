package io.waymark.system.create;

import static io.waymark.system.create.Account.LINKS;
import static io.waymark.system.create.Account.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.testkit.Waymark;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputIT {
    private static final Account OWNER = Account.fresh(Waymark.shared());
    private static final String CODE = OWNER.shorten("https://example.com/");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"url": "https://a.example", "titel": "x"}                        | 422 | titel: There is no such field
            {"url": "https://a.example", "expiresAt": "2130-01-01T10:00:00"}  | 422 | expiresAt: This must be an RFC 3339 time with an offset
            {"url": "https://a.example", "expiresAt": 5000000000}             | 422 | expiresAt: This must be an RFC 3339 time
            {"url": "https://a.example", "expiresAt": "2020-01-01T10:00:00Z"} | 422 | is in the past
            {"url": "https://a.example", "title": "a\\u0000b"}                | 422 | title: This can't hold a NUL
            {"url": "https://a.example", "title": "\\ud83d"}                  | 422 | title: This holds half
            {"url": "https://a.example", "tags": "one"}                       | 422 | tags: This must be a list
            {"url": "https://a.example", "tags": [null]}                      | 422 | tags: This can't be empty
            {"url": "https://a.example", "forwardQuery": "yes"}               | 422 | forwardQuery: This must be true or false
            {"url": null}                                                     | 422 | url:
            {"url": "data:text/html,x"}                                       | 422 | never allowed
            {"url": "https://user:pw@a.example"}                              | 422 | user name or password
            {"url": "https://LOCALHOST:8443/x"}                               | 422 | loop
            {"url": "https://bit.ly/abc"}                                     | 422 | another shortener
            {"url": "viber://pa?chatURI=example"}                             | 422 | not allowed
            {"url": "https://a.example"                                       | 400 | not valid JSON
            []                                                                | 400 | one JSON object
            null                                                              | 400 | one JSON object
            ''                                                                | 400 | one JSON object
            """)
    void creationAndEditNameTheCauseAndChangeNothing(String body, int status, String cause) {
        assertThat(problem(OWNER.post(body), status)).contains(cause);
        assertThat(problem(OWNER.patch(CODE, body), status)).contains(cause);

        assertThat(OWNER.get(LINKS).<Integer>getList("links.version")).containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                        | 422 | links: This is missing
            {"links": {}}                             | 422 | links: This must be a list
            {"links": [], "campain": "x"}             | 422 | campain: There is no such field
            {"links": [], "links": []}                | 400 | links: This is given twice
            {"links": [], "campaign": {}}             | 422 | campaign: This must be a string
            {"links": [{"url": "https://a.example"},  | 400 | not valid JSON
            {"links": [{"url": "https://a.example"}]} [] | 400 | one JSON object
            """)
    void aBatchThatIsBadAsAWholeMakesNothing(String body, int status, String cause) {
        assertThat(problem(OWNER.call().body(body).post(LINKS + "/batch"), status))
                .contains(cause);

        assertThat(OWNER.get(LINKS).getList("links")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "POST /api/v1/links/batch, 40000000",
        "PATCH /api/v1/links/batch.example/x, 1000000",
        "PATCH /api/v1/links/batch/x, 1000000"
    })
    void aBodyPastItsRoutesLimitIsRefusedBeforeItIsSent(String route, int bytes) throws IOException {
        try (Socket socket =
                new Socket("127.0.0.1", OWNER.waymark().service(Service.CREATE).port())) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream()
                    .write((route + " HTTP/1.1\r\nHost: api\r\nContent-Type: application/json\r\n"
                                    + "Authorization: Bearer " + OWNER.user().token()
                                    + "\r\nContent-Length: " + bytes + "\r\n\r\n")
                            .getBytes(UTF_8));

            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .contains(" 413 ");
        }
    }
}
