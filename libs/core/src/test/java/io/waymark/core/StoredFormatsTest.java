package io.waymark.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.waymark.core.click.Click;
import io.waymark.core.click.ClickBatch;
import io.waymark.core.click.NotFoundPath;
import io.waymark.core.link.LinkEvent;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Records as they may still lie in a topic. The files are never changed: a new format gets a new file. */
class StoredFormatsTest {
    private static final long NOON = Instant.parse("2030-03-01T12:00:00Z").toEpochMilli();

    private static byte[] stored(String name) throws IOException {
        return Resources.toByteArray(Resources.getResource("formats/" + name));
    }

    @Test
    void aClickBatchOfFormat1Opens() throws IOException {
        assertThat(ClickBatch.decode(stored("click-batch-1.bin")))
                .isEqualTo(new ClickBatch(
                        new UUID(1, 2),
                        NOON,
                        1,
                        3,
                        List.of(
                                new Click(
                                        NOON - 40,
                                        "go.example",
                                        "aB3dE9x",
                                        "user:1",
                                        "",
                                        "203.0.113.7",
                                        "Mozilla/5.0",
                                        "news.example",
                                        "TW",
                                        0),
                                new Click(
                                        NOON - 2,
                                        "go.example",
                                        "한글",
                                        "group:team",
                                        "spring",
                                        "2001:db8::1",
                                        "curl/8.5.0",
                                        "",
                                        "",
                                        Click.HEAD | Click.NO_ACCEPT_LANGUAGE))));
    }

    @Test
    void whatRelease11AddedToAClickBatchOpens() throws IOException {
        ClickBatch routed = ClickBatch.decode(stored("click-batch-1-routes.bin"));

        assertThat(routed.lostSince()).isEqualTo(NOON - 500);
        assertThat(routed.clicks()).extracting(Click::route).containsExactly("iPhone", "");
        assertThat(ClickBatch.decode(stored("click-batch-1-not-found.bin")).notFound())
                .containsExactly(new NotFoundPath("go.example", "frühling", 3));
    }

    @Test
    void aLinkEventOfFormat1Opens() throws IOException {
        assertThat(LinkEvent.decode(stored("link-event-1.json")))
                .isEqualTo(new LinkEvent(
                        1,
                        new UUID(1, 2),
                        LinkEvent.Type.CREATED,
                        NOON,
                        "group:team",
                        "go.example",
                        "spring",
                        List.of(new LinkEvent.Item("aB3dE9x", 1, false), new LinkEvent.Item("한글", 2, true))));
    }
}
