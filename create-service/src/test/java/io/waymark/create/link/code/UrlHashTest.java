package io.waymark.create.link.code;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Blocks;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UrlHashTest {
    private static final Instant NOON = Instant.parse("2030-03-01T12:00:00Z");
    private static final UrlHash HASH = new UrlHash(Hashing.hmacSha256(new byte[32]));

    private static LinkBuilder aLink(String workspace) {
        return Link.draft("go.example", workspace, NOON).url("https://example.com/");
    }

    private static Draft draft(LinkBuilder link) {
        return new Draft(link.build(), null);
    }

    @Test
    void onlyWhatChangesALinksBehaviourOrOwnerChangesItsFingerprint() {
        Draft plain = draft(aLink("user:a"));

        assertThat(HASH.fingerprint(draft(aLink("user:a").title("Another").expiresAt(NOON))))
                .isEqualTo(HASH.fingerprint(plain));
        assertThat(Stream.of(
                                plain,
                                draft(aLink("user:b")),
                                draft(aLink("user:a").url("https://example.com/b")),
                                draft(aLink("user:a").behaviour(Behaviour.basic(true))),
                                draft(aLink("user:a").campaign("x")),
                                draft(aLink("user:a").externalId("x")),
                                new Draft(plain.link(), NOON))
                        .map(HASH::fingerprint))
                .doesNotHaveDuplicates();
    }

    @Test
    void aCodeDependsOnTheKeyAndOnTheCodeThatItReplaces() {
        String code = HASH.code("fingerprint", "", 7);

        assertThat(code).matches("[0-9A-Za-z]{7}").isEqualTo(HASH.code("fingerprint", "", 7));
        assertThat(HASH.code("fingerprint", code, 7)).isNotEqualTo(code);
        assertThat(new UrlHash(Hashing.hmacSha256(new byte[] {1})).code("fingerprint", "", 7))
                .isNotEqualTo(code);
    }

    @Test
    void recipientsStrangersAndChosenCodesNeverShareALink() {
        assertThat(draft(aLink("user:a")).mayShareALink()).isTrue();
        assertThat(Stream.of(
                        aLink("user:a").perRecipient(true),
                        aLink("anonymous"),
                        aLink("user:a").code("mine").caseSensitive(false)))
                .noneMatch(link -> draft(link).mayShareALink());
    }

    @Test
    void aLinkThatWillEndMuchSoonerThanANewOneServesNoNewRequest() {
        Link tenDaysLeft =
                aLink("user:a").expiresAt(NOON.plus(Duration.ofDays(10))).build();

        assertThat(draft(aLink("user:a")).isServedBy(tenDaysLeft)).isFalse();
        assertThat(draft(aLink("user:a").expiresAt(NOON.plus(Duration.ofDays(21))))
                        .isServedBy(tenDaysLeft))
                .isFalse();
        assertThat(draft(aLink("user:a").expiresAt(NOON.plus(Duration.ofDays(20))))
                        .isServedBy(tenDaysLeft))
                .isTrue();
    }

    @Test
    void anEditedDeletedDisabledOrExpiredLinkServesNoNewRequest() {
        Draft request = draft(aLink("user:a"));
        Link earlier = request.link();

        assertThat(request.isServedBy(earlier)).isTrue();
        assertThat(Stream.of(
                        earlier.toBuilder().url("https://example.org/").build(),
                        earlier.wiped(LinkStatus.DELETED),
                        earlier.disabled(Blocks.BY_OWNER, null),
                        earlier.toBuilder().expiresAt(NOON).build(),
                        earlier.toBuilder().retiresAt(NOON.plusSeconds(1)).build()))
                .noneMatch(request::isServedBy);
    }
}
