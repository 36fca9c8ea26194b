package io.waymark.core.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.QueryForwarding;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryClashTest {
    @ParameterizedTest
    @CsvSource({
        "both, https://e.example/?a=1&b=2#f, a=9, https://e.example/?a=1&b=2&a=9#f",
        "visitor, https://e.example/?a=1&b=2#f, a=9, https://e.example/?b=2&a=9#f",
        "visitor, https://e.example/?a=1, a=9&a=8, https://e.example/?a=9&a=8",
        "visitor, https://e.example/#f?a=1, a=9, https://e.example/?a=9#f?a=1",
        "link, https://e.example/?a=1&b=2#f, a=9&c=3, https://e.example/?a=1&b=2&c=3#f",
        "link, https://e.example/?a=1, %61=9&a, https://e.example/?a=1",
        "link, https://e.example/?a=1, %=9, https://e.example/?a=1&%=9",
    })
    void theChosenSideWins(String clash, String url, String query, String expected) {
        assertThat(QueryClash.parse(clash).forward(url, query)).isEqualTo(expected);
    }

    @Test
    void queriesWithNoNameInCommonAreJoinedAlike() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            String url = "https://e.example/" + (random.nextBoolean() ? "?l" + random.nextInt(9) + "=1" : "")
                    + (random.nextBoolean() ? "#f" : "");
            String query = "v" + random.nextInt(9) + "=%2" + random.nextInt(9);
            for (QueryClash clash : QueryClash.values()) {
                assertThat(clash.forward(url, query)).isEqualTo(QueryForwarding.append(url, query));
            }
        }
    }

    @Test
    void theDefaultIsStoredAsTheFirstReleaseStoredIt() {
        assertThat(Behaviour.basic(true).toBuilder()
                        .onQueryClash(QueryClash.BOTH)
                        .build()
                        .encode())
                .isNull();
        assertThatThrownBy(() -> Behaviour.decode("{\"password\": \"x\"}")).isInstanceOf(InvalidInputException.class);
    }
}
