package io.waymark.console.wording;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.pages.Language;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ActivityDetailTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5000 links                 | 5,000 links                       | 5,000 個連結
            2 links to team:a          | 2 links to team:a                 | 2 個連結 移至 team:a
            1 days                     | 1 day                             | 1 天
            all of user:a to group:b c | All links from user:a to group:b c | 所有連結 來自 user:a 移至 group:b c
            to do (read)               | to do (read)                      | to do (read)
            """)
    void countsAndMovesAreSaidInTheReadersLanguage(String stored, String english, String chinese) {
        assertThat(Stream.of(Language.values())
                        .map(language -> ActivityDetail.in(new Wording(language, ZoneOffset.UTC), stored)))
                .containsExactly(english, chinese);
    }
}
