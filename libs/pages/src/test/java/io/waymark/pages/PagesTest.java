package io.waymark.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PagesTest {
    @ParameterizedTest
    @EnumSource(Page.class)
    void everyPageIsSmallAndHasItsOwnTextInBothLanguages(Page page) {
        Pages pages = new Pages(null);

        assertThat(pages.render(page, Language.ENGLISH))
                .containsPattern("<h1>[A-Z].+</h1>")
                .doesNotContain("<script")
                .hasSizeLessThan(3_000);
        assertThat(pages.render(page, Language.TRADITIONAL_CHINESE))
                .contains("lang=\"zh-Hant\"")
                .containsPattern("<h1>\\p{IsHan}");
    }

    @Test
    void aDestinationStaysText() {
        String page = new Pages(null)
                .render(Page.PREVIEW, Language.ENGLISH, Map.of("destination", "mailto:\"><script>{{title}}"));

        assertThat(page).contains("mailto:&quot;&gt;&lt;script&gt;{{title}}").doesNotContain("<script>");
    }

    @Test
    void anOperatorsTemplateReplacesOnePageAndItsStyleIsAllowed(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("gone.html"), "<style>p{color:red}</style>Ours: {{title}}");
        Files.writeString(folder.resolve("gone.zh-Hant.html"), "沒了");
        Pages pages = new Pages(folder);

        assertThat(pages.render(Page.GONE, Language.ENGLISH)).endsWith("Ours: This link is no longer available");
        assertThat(pages.render(Page.GONE, Language.TRADITIONAL_CHINESE)).isEqualTo("沒了");
        assertThat(pages.render(Page.WARNING, Language.ENGLISH)).contains("disabled");
        assertThat(pages.contentSecurityPolicy(null))
                .contains(Base64.getEncoder()
                        .encodeToString(Hashing.sha256()
                                .hashString("p{color:red}", UTF_8)
                                .asBytes()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zh-TW,zh;q=0.9,en;q=0.8 | TRADITIONAL_CHINESE
            en-US,zh-TW;q=0.5       | ENGLISH
            fr,en;q=0.2,ZH-hk;q=0.7 | TRADITIONAL_CHINESE
            zh;q=0                  | ENGLISH
            zh;;q=what,-            | ENGLISH
            """)
    void theLanguageIsTheOneRankedHighest(String header, Language language) {
        assertThat(Language.accepted(header)).isEqualTo(language);
    }
}
