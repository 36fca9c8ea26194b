package io.waymark.abuse.reputation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BounceReaderTest {
    private static Set<BounceComplaint> read(String encoding, String diagnostic) {
        String mail = """
                From: MAILER-DAEMON@mail.example
                Content-Type: multipart/report; boundary=b

                --b
                Content-Type: text/plain
                Content-Transfer-Encoding: %s

                %s

                --b
                Content-Type: message/rfc822

                Subject: Your order

                Track it at https://go.short.example/Ab3dE9x
                --b--
                """.formatted(encoding, diagnostic);
        return BounceReader.read(
                mail.replace("\n", "\r\n").getBytes(UTF_8), Set.of("go.short.example", "unused.example"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "550 A URL in this email ( short . example ) is listed on the Spamhaus DBL",
                "said: 550-5.7.1 A URL in this email (go . short\n    550-5.7.1 . example) is listed on the Spamhaus\n    550 5.7.1 DBL",
                "Diagnostic-Code: smtp; 554 5.7.1 URI GO.SHORT.EXAMPLE listed at dbl.spamhaus.org."
            })
    void findsOurNameHoweverTheFilterBreaksItUp(String diagnostic) {
        Set<BounceComplaint> blamed = Set.of(new BounceComplaint("go.short.example", "spamhaus", true));

        assertThat(read("7bit", diagnostic)).isEqualTo(blamed);
        assertThat(read(
                        "base64",
                        Base64.getMimeEncoder()
                                .encodeToString(diagnostic.getBytes(UTF_8))
                                .replace("\r", "")))
                .isEqualTo(blamed);
    }

    @ParameterizedTest
    @CsvSource({
        "550 5.7.1 Rejected by URIBL policy, uribl",
        "552 5.2.0 URLBL011 - A URL in this message is blacklisted, url-filter"
    })
    void suspectsOurLinkWhenNoDomainIsNamed(String diagnostic, String marker) {
        assertThat(read("7bit", diagnostic)).containsExactly(new BounceComplaint("go.short.example", marker, false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "554 5.7.1 Client host [192.0.2.1] blocked using zen.spamhaus.org",
                "554 5.7.1 Sender address <a@short.example> blocked using dbl.spamhaus.org",
                "550 5.1.1 <someone@short.example>: user unknown",
                "550 A URL in this email ( notshort . example ) is listed on surbl.org",
                "550 Blacklisted URL in message. (other.example) in [black]"
            })
    void ignoresBouncesThatBlameSomethingElse(String diagnostic) {
        assertThat(read("7bit", diagnostic)).isEmpty();
    }
}
