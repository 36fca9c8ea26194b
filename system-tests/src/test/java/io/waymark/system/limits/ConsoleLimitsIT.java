package io.waymark.system.limits;

import static io.waymark.system.limits.Trying.KB;
import static io.waymark.system.limits.Trying.MB;
import static io.waymark.system.limits.Trying.joined;
import static io.waymark.system.limits.Trying.newOperator;
import static io.waymark.system.limits.Trying.padded;
import static io.waymark.system.limits.Trying.refused;
import static io.waymark.system.limits.Trying.stillAnswers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Ascii;
import io.waymark.stack.installation.Service;
import io.waymark.stack.installation.ServiceProcess;
import io.waymark.testkit.FormBrowser;
import io.waymark.testkit.RawRequest;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
@Tag("both")
class ConsoleLimitsIT {
    private static final Waymark WAYMARK = Waymark.shared();
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final String UPLOAD = "multipart/form-data; boundary=b";
    private static final User USER = newOperator();
    private static final FormBrowser BROWSER = FormBrowser.signedIn(WAYMARK, USER);

    @AfterEach
    void theConsoleStillAnswers() {
        stillAnswers(WAYMARK, Service.CONSOLE);
    }

    @Test
    void aFormHasALargestSizeEvenWhenManyComeWithNoLogin() {
        IntFunction<RawRequest> form =
                length -> begin("/preferences/language", "", FORM, length).send(padded("language=en&padding=", length));

        assertThat(form.apply(256 * KB).answerAndClose().status()).isEqualTo(204);
        Stream.generate(() -> form.apply(60 * MB))
                .limit(8)
                .toList()
                .forEach(request -> refused(request.answerAndClose(), 422, "256 KB"));
    }

    @Test
    @Tag("slow")
    @Tag("split")
    void theRestOfARefusedBodyIsNeverHeldInMemory() {
        try (ServiceProcess small = WAYMARK.newReplica(Service.CONSOLE).withJvmOptions("-Xmx64m")) {
            small.start();
            for (String head : List.of(
                    "Content-Type: " + FORM + "\r\nContent-Length: " + 63 * MB,
                    "Content-Type: text/plain\r\nTransfer-Encoding: chunked")) {
                List<byte[]> body = new ArrayList<>(padded("", 63 * MB));
                if (head.endsWith("chunked")) {
                    body.add(0, (Integer.toHexString(63 * MB) + "\r\n").getBytes(UTF_8));
                }
                try (RawRequest request =
                        new RawRequest(small, "POST /preferences/language", "Sec-Fetch-Site: same-origin", head)) {
                    request.write(body);
                    assertThat(request.answer().status()).isIn(415, 422);
                }
            }
            assertThat(small.metrics()).contains("jvm_memory_used_bytes");
        }
    }

    @Test
    void aBulkActionCoversAHundredLinks() {
        String link = "localhost/" + WAYMARK.shorten(USER, "https://example.org/");
        IntFunction<RawRequest.Answer> enable =
                count -> submit("/links/bulk", FORM, "action=enable" + ("&link=" + link).repeat(count));

        assertThat(enable.apply(100).status()).isEqualTo(204);
        refused(enable.apply(5_000), 422, "100 links");
    }

    @Test
    @Tag("slow")
    @Tag("long")
    void anUploadOfSixtyFourMegabytesGoesThroughInPartsHoweverWideItsRows() {
        String file = "id,remark\n" + joined(1_000, "\n", i -> i + "," + "r".repeat(67_000));

        RawRequest.Answer sent = submit("/sends", UPLOAD, """
                --b\r
                Content-Disposition: form-data; name="fields"\r
                \r
                campaign=wide&url=example.org\r
                --b\r
                Content-Disposition: form-data; name="file"; filename="people.csv"\r
                \r
                %s\r
                --b--\r
                """.formatted(file));

        assertThat(sent.body().contains("1,000 of 1,000 links made"))
                .as(Ascii.truncate(sent.body(), 500, "…"))
                .isTrue();
        assertThat(begin("/sends", BROWSER.cookieHeader(), UPLOAD, 2_000 * MB)
                        .answerAndClose()
                        .status())
                .isEqualTo(413);
    }

    private static RawRequest.Answer submit(String path, String type, String body) {
        byte[] bytes = body.getBytes(UTF_8);
        return begin(path, BROWSER.cookieHeader(), type, bytes.length)
                .send(List.of(bytes))
                .answerAndClose();
    }

    private static RawRequest begin(String path, String cookies, String type, int length) {
        return new RawRequest(
                WAYMARK.service(Service.CONSOLE),
                "POST " + path,
                "Sec-Fetch-Site: same-origin",
                "X-Requested-With: JavaScript",
                "Cookie: " + cookies,
                "Content-Type: " + type,
                "Content-Length: " + length);
    }
}
