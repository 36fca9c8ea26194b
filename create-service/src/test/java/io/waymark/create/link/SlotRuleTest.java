package io.waymark.create.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SlotRuleTest {
    private static final List<String> SPELLINGS = List.of("ab", "aB", "Ab", "AB");

    @Test
    void inAnyOrderOfArrivalASpellingReachesOneLinkAtMostAndNoneIsRefusedInVain() {
        Random random = new Random(3);
        for (int run = 0; run < 500; run++) {
            List<Link> rows = new ArrayList<>();
            for (int arrival = 0; arrival < 6; arrival++) {
                ShortCode code = ShortCode.of(SPELLINGS.get(random.nextInt(SPELLINGS.size())));
                Link link = Link.draft("go.example", "user:a", Instant.EPOCH)
                        .build()
                        .withCode(code, random.nextInt(4) > 0);
                boolean wouldTakeVisitors = SPELLINGS.stream()
                        .filter(link::isReachedBy)
                        .anyMatch(spelling -> rows.stream().anyMatch(row -> row.isReachedBy(spelling)));

                assertThat(SlotRule.inTheWay(link, rows).isPresent()).isEqualTo(wouldTakeVisitors);
                if (!wouldTakeVisitors) {
                    rows.add(link);
                }
            }
        }
    }
}
