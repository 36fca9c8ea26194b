package io.waymark.core.accesslog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LogFormatTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");
    private static final String FIELDS = "#Fields: date time c-ip cs-method cs(Host) cs-uri-stem sc-status cs(Referer)"
            + " cs(User-Agent) x-edge-result-type x-edge-request-id x-host-header";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"2030-03-01T12:00:00Z\"",
                "\"2030-03-01 14:00:00+02:00\"",
                "1898596800",
                "\"1898596800.000\"",
                "1898596800.0",
                "\"2030-03-01T13:00:00+0100\"",
                "1898596800000",
                "1898596800000000000"
            })
    void everyWayOfWritingATimeIsRead(String time) {
        assertThat(read(LogFormat.JSON, "\uFEFF{\"time\":" + time + ",\"uri\":\"/a\",\"status\":\"302\"}\r")
                        .at())
                .isEqualTo(NOON);
    }

    @ParameterizedTest
    @CsvSource({"/abc?x=/1,abc", "/abc/,abc", "/%ED%95%9C,한", "/a+b,a+b", "/a/b,a/b", "/a/b/c/d/e/f,", "/,"})
    void theCodeIsThePath(String uri, String code) {
        assertThat(read(LogFormat.JSON, "{\"time\":1898596800,\"uri\":\"" + uri + "\",\"status\":302}")
                        .code())
                .isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"time\":\"2030-03-01T12:00:00\",\"uri\":\"/a\",\"status\":302} | with a zone",
                "{\"time\":1e999999999,\"uri\":\"/a\",\"status\":302} | time",
                "{\"time\":1898596800,\"status\":302} | no uri",
                "{\"time\":1898596800,\"uri\":\"/a\",\"status\":\"found\"} | HTTP status",
                "{\"time\":1898596800,\"uri\" | JSON",
                "[] | no time"
            })
    void anUnreadableLineNamesItsCause(String line, String cause) {
        assertThatThrownBy(() -> read(LogFormat.JSON, line))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void cloudFrontColumnsAreFoundByName() {
        LineReader reader = LogFormat.CLOUDFRONT.reader();
        String line =
                "2030-03-01\t12:00:00\t203.0.113.7\tGET\td1.cloudfront.example\t/abc\t302\t-\tLynx/2.9%20(X11)\t%s\tid1\tgo.example";

        assertThatThrownBy(() -> reader.read(line)).hasMessageContaining("#Fields");
        assertThat(reader.read(FIELDS)).isNull();
        assertThat(reader.read(line.replace("%s", "Hit")))
                .isEqualTo(new LoggedRequest(
                        NOON, "id1", "203.0.113.7", "GET", "go.example", "/abc", 302, "", "Lynx/2.9 (X11)", "", false));
        assertThat(reader.read(line.replace("%s", "Miss")).forwarded()).isTrue();
        assertThat(reader.read(line.replace("%s", "RefreshHit")).forwarded()).isTrue();
        assertThat(reader.read(line.replace("%s", "Redirect"))).isNull();
    }

    @Test
    void s3WebsiteRequestsAreReadAndItsOtherOperationsSkipped() {
        String line =
                "owner go.example [01/Mar/2030:13:00:00 +0100] 203.0.113.7 - id2 WEBSITE.GET.OBJECT abc \"GET /abc HTTP/1.1\""
                        + " 301 - 0 0 12 - \"https://Mail.example/inbox\" \"Lynx/2.9 (X11)\" - host-id - - - go.example -";

        LoggedRequest request = read(LogFormat.S3, line);

        assertThat(request)
                .isEqualTo(new LoggedRequest(
                        NOON,
                        "id2",
                        "203.0.113.7",
                        "GET",
                        "go.example",
                        "/abc",
                        301,
                        "https://Mail.example/inbox",
                        "Lynx/2.9 (X11)",
                        "",
                        false));
        assertThat(request.referrerHost()).isEqualTo("mail.example");
        assertThat(read(LogFormat.S3, line.replace("WEBSITE.GET", "REST.PUT"))).isNull();
    }

    @Test
    void cloudflareNanosecondsKeepTheirPrecision() {
        String line = """
                {"RayID":"id3","EdgeStartTimestamp":1898596800000000001,"ClientIP":"2001:db8::1","ClientCountry":"de",\
                "ClientRequestHost":"go.example","ClientRequestMethod":"HEAD","ClientRequestURI":"/abc?x",\
                "ClientRequestUserAgent":"Lynx/2.9","EdgeResponseStatus":302,"CacheCacheStatus":"hit"}""";

        assertThat(read(LogFormat.CLOUDFLARE, line))
                .isEqualTo(new LoggedRequest(
                        NOON.plusNanos(1),
                        "id3",
                        "2001:db8::1",
                        "HEAD",
                        "go.example",
                        "/abc?x",
                        302,
                        "",
                        "Lynx/2.9",
                        "de",
                        false));
        assertThat(read(LogFormat.CLOUDFLARE, line.replace("hit", "expired")).forwarded())
                .isTrue();
    }

    @Test
    void caddysOwnLogIsRead() {
        String line = """
                {"level":"info","ts":1898596800.25,"status":302,"request":{"remote_ip":"203.0.113.7","method":"GET",\
                "host":"go.example:8443","uri":"/abc","headers":{"User-Agent":["Lynx/2.9"]}}}""";

        assertThat(read(LogFormat.CADDY, line))
                .isEqualTo(new LoggedRequest(
                        NOON.plusMillis(250),
                        "",
                        "203.0.113.7",
                        "GET",
                        "go.example:8443",
                        "/abc",
                        302,
                        "",
                        "Lynx/2.9",
                        "",
                        false));
        assertThat(read(LogFormat.CADDY, "{\"level\":\"info\",\"msg\":\"serving\"}"))
                .isNull();
    }

    private static LoggedRequest read(LogFormat format, String line) {
        return format.reader().read(line);
    }
}
