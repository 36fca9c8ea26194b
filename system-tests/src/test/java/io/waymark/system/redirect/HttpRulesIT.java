package io.waymark.system.redirect;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.Waymark;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What RFC 9112 and the Fetch standard ask of the redirect port. */
class HttpRulesIT {
    private static final String ALLOW_ORIGIN = "Access-Control-Allow-Origin";

    private final Waymark waymark = Waymark.shared();
    private final ServiceProcess redirect = waymark.service(Service.REDIRECT);
    private final String code = new Links(waymark).make();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /CODE HTTP/1.1; Host: localhost; host: other.example        | 400
            /CODE HTTP/1.1; Host: localhost; Host: localhost            | 400
            /CODE HTTP/1.1                                              | 400
            /CODE HTTP/1.0                                              | 302
            HTTP://localhost:80/CODE?a=/b HTTP/1.1; Host: other.example | 302
            http://other.example/CODE HTTP/1.1; Host: localhost         | 404
            http://localhost?to=/CODE HTTP/1.1; Host: localhost         | 200
            http://me@localhost/CODE HTTP/1.1; Host: localhost          | 400
            ftp://localhost/CODE HTTP/1.1; Host: localhost              | 400
            """)
    void aRequestNamesOneHostAndAnAbsoluteTargetDecidesIt(String head, int status) {
        String request = "GET " + head.replace("CODE", code).replace("; ", "\r\n") + "\r\n";

        assertThat(Links.raw(redirect.port(), request)).matches("(?s)HTTP/1.[01] " + status + ".*");
    }

    @Test
    void aRequestThatIsTooLargeIsToldWhichPartIs() {
        RawRequest.Answer line = new RawRequest(redirect, "GET /a?" + "a".repeat(8_200)).answerAndClose();
        RawRequest.Answer headers =
                new RawRequest(redirect, "GET /a", "Cookie: " + "a".repeat(33_000)).answerAndClose();

        assertThat(line.status()).isEqualTo(414);
        assertThat(line.body()).contains("address is too long");
        assertThat(headers.status()).isEqualTo(431);
        assertThat(headers.body()).contains("headers are too large");
    }

    @Test
    void aScriptOnAnyOriginMayFollowALinkAndReadARefusalButNoPreview() {
        assertThat(allowedOrigin("/" + code)).isEqualTo("*");
        assertThat(allowedOrigin("/no/link")).isEqualTo("*");
        assertThat(allowedOrigin("/" + code + "+")).isNull();
        waymark.visitor()
                .header("Origin", "https://app.example")
                .header("Access-Control-Request-Method", "GET")
                .options("/" + code)
                .then()
                .statusCode(204)
                .header(ALLOW_ORIGIN, "*")
                .header("Access-Control-Allow-Headers", "*");
    }

    private String allowedOrigin(String path) {
        return waymark.visitor()
                .header("Origin", "https://app.example")
                .get(path)
                .header(ALLOW_ORIGIN);
    }
}
