package io.waymark.archive.format;

import static io.waymark.archive.Samples.link;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.base.Strings;
import io.waymark.archive.Samples;
import io.waymark.archive.folder.Archive;
import io.waymark.core.link.ArchivedLink;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NginxLimitsTest {
    @TempDir
    Path folder;

    @Test
    void twoThousandCodesOutsideAsciiWorkInEveryMixOfCaseAndTheOthersAreNamed() throws IOException {
        ArchivedLink[] links = IntStream.range(10_000, 15_000)
                .mapToObj(i -> link("меню-" + i, "https://example.org/", "caseSensitive", false))
                .toArray(ArchivedLink[]::new);

        Archive archive = Samples.write(folder, Format.NGINX, links);

        assertThat(archive.manifest().differences())
                .extracting(Differences.Count::kind, Differences.Count::links)
                .containsExactly(tuple(Difference.FEW_SPELLINGS, 3_000L));
    }

    @Test
    void caseTwinsHoldThreeHundredKilobytesOfDestinations() throws IOException {
        assertThat(Samples.write(folder, Format.NGINX, twins(37)).manifest().links())
                .isEqualTo(37);
        assertThatThrownBy(() -> Samples.write(folder, Format.NGINX, twins(128)))
                .hasMessageContaining("300 KB");
    }

    /** Spellings of one word, each with a destination of 8 KB. */
    private static ArchivedLink[] twins(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Integer.toBinaryString(128 + i).replace('0', 'A').replace('1', 'a'))
                .map(code -> link(code, Strings.padEnd("https://example.org/", 8_192, 'x')))
                .toArray(ArchivedLink[]::new);
    }
}
