package io.waymark.console.wording;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.contract.problem.Reason;
import io.waymark.core.policy.PolicySetting;
import io.waymark.pages.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranslationTest {
    private static final Map<String, String> CHINESE = Wording.read("zh-Hant");
    private static final List<String> IN_TEMPLATES =
            List.of("(?:\\bt\\(|label=|hint=)'([^']+)'", "\\bn\\([^,]+, '([^']+)'", "\\bn\\([^,]+, '[^']+', '([^']+)'");
    private static final List<String> IN_JAVA = List.of(
            "\\.count\\(\\w+, \"([^\"]+)\"",
            "\\.count\\(\\w+, \"[^\"]+\", \"([^\"]+)\"",
            "throwIf\\([^;]*?,\\s*\"([^\"]+)\"\\);",
            "ProblemType\\.\\w+\\s*\\.with\\(\\s*\"([^\"]+)\"",
            "\\.(?:done|say|question)\\(\\s*\"([^\"]+)\"",
            "(?:\\.(?:doneAt|doneWithUndo)\\([^,]+|InvalidInputException\\([^,]+|show\\([^,;]+,\\s*\"\"),\\s*\"([^\"]+)\"");
    private static final List<String> FROM_THE_API_CLIENT =
            List.of("The API is not answering. Try again shortly.", "There is nothing by that name.");

    @Test
    void everyTextIsTranslatedAndNoTranslationIsLeftOver() throws IOException {
        Set<String> used = new TreeSet<>(texts("src/main/resources/templates", IN_TEMPLATES));
        used.addAll(texts("src/main/java", IN_JAVA));
        used.addAll(FROM_THE_API_CLIENT);

        assertThat(CHINESE.keySet()).filteredOn(key -> !key.startsWith("#")).containsExactlyInAnyOrderElementsOf(used);
    }

    @Test
    void everyPolicySettingIsDescribed() {
        assertThat(PolicySetting.values())
                .allSatisfy(setting -> assertThat(CHINESE).containsKey("#" + setting.variable()));
    }

    @Test
    void aTranslationHasItsTextsPlaceholders() {
        assertThat(CHINESE)
                .allSatisfy((english, chinese) ->
                        assertThat(chinese.split("%s", -1)).hasSameSizeAs(english.split("%s", -1)));
    }

    @Test
    void numbersWordsAndTimesFollowTheViewer() {
        Wording taipei = new Wording(Language.TRADITIONAL_CHINESE, ZoneId.of("Asia/Taipei"));
        Wording utc = new Wording(Language.ENGLISH, ZoneOffset.UTC);
        Instant evening = Instant.parse("2030-03-01T20:00:00Z");

        assertThat(taipei.time(evening)).isEqualTo("2030年3月2日 04:00");
        assertThat(utc.time(evening)).isEqualTo("Mar 1, 2030 20:00");
        assertThat(utc.count(1200, "%s link", "%s links")).isEqualTo("1,200 links");
        assertThat(utc.word("no-new-links")).isEqualTo("No new links");
        assertThat(utc.country("DE")).isEqualTo("Germany");
        assertThat(utc.country("unknown")).isEqualTo("Unknown");
        assertThat(utc.duration(Duration.ofMinutes(61))).isEqualTo("1 hour, 1 minute");
    }

    @Test
    void everyReasonOfTheApiIsKnownByItsSentenceAndTranslated() {
        Wording chinese = new Wording(Language.TRADITIONAL_CHINESE, ZoneOffset.UTC);
        Wording english = new Wording(Language.ENGLISH, ZoneOffset.UTC);

        assertThat(Wording.read("reasons.zh-Hant").keySet())
                .isEqualTo(Reason.sentences().keySet())
                .containsAll(Wording.read("reasons.en").keySet());
        assertThat(Reason.sentences()).allSatisfy((name, sentence) -> {
            String said = sentence.replace("{}", "X");
            assertThat(Reason.of(said)).isPresent();
            assertThat(chinese.explain(said)).containsPattern("\\p{IsHan}");
            assertThat(english.explain(said)).doesNotContain("{}");
        });
    }

    @Test
    void aReasonsTimesStagesAndInnerSentencesAreTheReadersToo() {
        Wording taipei = new Wording(Language.TRADITIONAL_CHINESE, ZoneId.of("Asia/Taipei"));

        assertThat(taipei.explain("2030-03-01T20:00:00Z is in the past.")).isEqualTo("2030年3月2日 04:00 已經過去了。");
        assertThat(taipei.explain("The stage no-new-links comes first. A retirement is still running."))
                .doesNotContainPattern("[a-z]");
        assertThat(taipei.explain("clicks: '$1' is not a whole number. The link is kept without it."))
                .startsWith("clicks: '$1' 不是整數。")
                .doesNotContain("kept");
    }

    private static List<String> texts(String folder, List<String> patterns) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(folder))) {
            for (Path file : files.filter(each ->
                            Files.isRegularFile(each) && !each.toString().contains("/adapter/"))
                    .toList()) {
                String source = Files.readString(file);
                patterns.forEach(pattern ->
                        Pattern.compile(pattern).matcher(source).results().forEach(match -> found.add(match.group(1))));
            }
        }
        return found;
    }
}
