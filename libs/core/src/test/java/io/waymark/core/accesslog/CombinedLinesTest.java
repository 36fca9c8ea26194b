package io.waymark.core.accesslog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class CombinedLinesTest {
    private final LineReader reader = LogFormat.parse("nginx").reader();

    @Test
    void aLineGivesItsTimeCodeAndVisitor() {
        LoggedRequest request = reader.read(
                "192.0.2.1 - a b [01/Mar/2030:12:00:00 +0800] \"GET /\\xE7\\xAF\\x84?a=1 HTTP/1.1\" 302 0 \"https://t.example/x\" \"Firefox \\x22\" \"-\"");

        assertThat(List.of(
                        request.at(), request.code(), request.referrerHost(), request.address(), request.isRedirect()))
                .containsExactly(Instant.parse("2030-03-01T04:00:00Z"), "範", "t.example", "192.0.2.1", true);
    }

    @Test
    void noiseIsSkippedAndAnotherFormatIsNamed() {
        assertThat(reader.read("192.0.2.1 - - [01/Mar/2030:12:00:00 +0000] \"\\x16\\x03\" 400 157 \"-\" \"-\""))
                .isNull();
        assertThatThrownBy(() -> reader.read("{}")).hasMessageContaining("combined");
    }
}
