package io.waymark.core.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentRulesTest {
    private static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ";
    private static final String DESKTOP =
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36";

    @ParameterizedTest
    @ValueSource(
            strings = {
                DESKTOP,
                DESKTOP + " Teams/24.1",
                "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
                "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Safari/537.36 Edg/130.0.0.0",
                "Mozilla/5.0 (Linux; Android 13; CUBOT KingKong 9) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36",
                IPHONE + "Mobile/15E148 [FBAN/FBIOS;FBAV/450.0;FBCR/No Service]",
                IPHONE + "Mobile/15E148 Instagram 320.0.0 (iPhone15,2; iOS 17_4; ko_KR)",
                IPHONE + "Mobile/15E148 Safari Line/14.4.0",
                IPHONE + "Mobile/15E148 [LinkedInApp]/9.29",
                IPHONE + "Mobile/15E148 [Pinterest/iOS]",
                IPHONE + "Mobile/15E148 Twitter for iPhone/10.30",
                IPHONE + "GSA/310.0 Mobile/15E148 Safari/604.1",
                IPHONE + "Mobile/15E148 MicroMessenger/8.0.47 NetType/WIFI",
                "Lynx/2.9.0 libwww-FM/2.14"
            })
    void browsersAndInAppBrowsersArePeople(String header) {
        assertThat(AgentRules.BUILT_IN.kindOf(header)).isEqualTo(Kind.PERSON);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "PREVIEW | WhatsApp/2.24.1 A",
                "PREVIEW | TelegramBot (like TwitterBot)",
                "PREVIEW | " + IPHONE + "Safari/604.1 facebookexternalhit/1.1 Facebot Twitterbot/1.0",
                "PREVIEW | " + DESKTOP + " SkypeUriPreview Preview/0.5",
                "MAIL_SCANNER | Barracuda Sentinel (EE)",
                "CRAWLER | Mozilla/5.0 (compatible; NeverSeenBot/1.0)",
                "CRAWLER | " + DESKTOP + " (+https://example.org/about)",
                "CRAWLER | " + DESKTOP + " AcmeUptime/3",
                "SCRIPT | Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) HeadlessChrome/130.0.0.0 Safari/537.36",
                "SCRIPT | curl/8.5.0",
                "SCRIPT | a-library-of-tomorrow/0.1",
                "SCRIPT | Mozilla/5.0",
                "SCRIPT | ''"
            })
    void machinesAreToldByKind(Kind kind, String header) {
        assertThat(AgentRules.BUILT_IN.kindOf(header)).isEqualTo(kind);
    }

    @Test
    void anOperatorsRuleComesFirst() {
        AgentRules rules =
                AgentRules.BUILT_IN.after(List.of(new AgentRules.Rule(Kind.PERSON, Pattern.compile("^acme-app/"))));

        assertThat(rules.kindOf("Acme-App/2 okhttp/4")).isEqualTo(Kind.PERSON);
        assertThat(rules.kindOf("okhttp/4")).isEqualTo(Kind.SCRIPT);
    }

    @Test
    @Tag("data")
    void publicListsOfBotsAndPeopleAreClassedRight() throws IOException {
        assertThat(shareOfPeople("bots.txt")).isLessThanOrEqualTo(0.02);
        assertThat(shareOfPeople("people.txt")).isGreaterThanOrEqualTo(0.995);
    }

    private static double shareOfPeople(String list) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("waymark.root"), "../shared/data/user-agents", list))
                .stream()
                .mapToInt(header -> AgentRules.BUILT_IN.kindOf(header) == Kind.PERSON ? 1 : 0)
                .average()
                .orElseThrow();
    }
}
