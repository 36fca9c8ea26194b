package io.waymark.tools.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FootprintTest {
    private final Footprint earlier = new Footprint(30, 200, 40, 100);

    @Test
    void smallSwingsAreFlat() {
        assertThat(new Footprint(31, 210, 43, 96).hasOutgrown(earlier)).isFalse();
    }

    @Test
    void growthOfAnyOneKindIsALeak() {
        assertThat(List.of(
                        new Footprint(40, 200, 40, 100),
                        new Footprint(30, 300, 40, 100),
                        new Footprint(30, 200, 60, 100),
                        new Footprint(30, 200, 40, 130)))
                .allMatch(later -> later.hasOutgrown(earlier));
    }
}
