package io.waymark.redirect.lookup;

import static io.waymark.core.link.ServedLink.NEVER;
import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import java.util.List;
import org.junit.jupiter.api.Test;

class RowsFormatThreatTest {
    @Test
    void aThreatIsKeptBehindWhatTheFirstReleaseReads() {
        ServedLink link = new ServedLink(
                "a",
                true,
                1,
                LinkStatus.DISABLED,
                "https://example.org/",
                NEVER,
                NEVER,
                false,
                false,
                false,
                NEVER,
                false,
                "user:a",
                null,
                null);
        List<ServedLink> twins = List.of(link, link.withWebRiskThreat("malware"));

        byte[] value = RowsFormat.encode(new Rows(1, twins));

        assertThat(RowsFormat.decode(value).links()).isEqualTo(twins);
        assertThat(value).startsWith(RowsFormat.encode(new Rows(1, List.of(link, link))));
    }
}
