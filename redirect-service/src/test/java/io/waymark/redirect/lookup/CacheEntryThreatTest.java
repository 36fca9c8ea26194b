package io.waymark.redirect.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.waymark.core.blocklist.WebRiskWarning;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.ServedLink;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class CacheEntryThreatTest {
    @Test
    void aThreatIsKeptForTheTwinThatHasOne() {
        Link link = Link.draft("go.example", "user:a", Instant.EPOCH)
                .code("a")
                .url("https://example.org/")
                .build();
        Link warned = link.disabled(Blocks.BY_MODERATOR, new WebRiskWarning("malware").aboutDestination());
        List<ServedLink> twins = List.of(ServedLink.of(link), ServedLink.of(warned));

        assertThat(CacheEntryFormat.decode(CacheEntryFormat.encode(new CacheEntry(1, twins)))
                        .links())
                .extracting(ServedLink::webRiskThreat)
                .containsExactly(null, "malware");
    }
}
