package io.waymark.create.link;

import io.waymark.core.code.EmojiVariants;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.mapping.LinkKey;
import java.util.List;
import java.util.Optional;

/** A domain and a spelling of a code. */
public record LinkId(String domain, String code) {
    /** From text as a caller wrote it; empty if no link can have such a name. */
    public static Optional<LinkId> parse(String domain, String code) {
        try {
            return Optional.of(
                    new LinkId(DomainName.normalize(domain), ShortCode.of(code).spelling()));
        } catch (InvalidInputException impossible) {
            return Optional.empty();
        }
    }

    LinkKey key() {
        return new LinkKey(domain, ShortCode.fold(code));
    }

    List<LinkId> emojiVariants() {
        return EmojiVariants.of(code).stream()
                .map(variant -> new LinkId(domain, variant))
                .toList();
    }
}
