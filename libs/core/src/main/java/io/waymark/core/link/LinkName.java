package io.waymark.core.link;

import io.waymark.core.code.EmojiVariants;
import io.waymark.core.code.ShortCode;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.util.List;
import java.util.Optional;

/** A domain and a spelling of a code. */
public record LinkName(String domain, String code) {
    /** From text as a caller wrote it; empty if no link can have such a name. */
    public static Optional<LinkName> parse(String domain, String code) {
        try {
            return Optional.of(new LinkName(
                    DomainName.normalize(domain), ShortCode.of(code).spelling()));
        } catch (InvalidInputException impossible) {
            return Optional.empty();
        }
    }

    public LinkKey key() {
        return new LinkKey(domain, ShortCode.fold(code));
    }

    public List<LinkName> emojiVariants() {
        return EmojiVariants.of(code).stream()
                .map(variant -> new LinkName(domain, variant))
                .toList();
    }

    /** Reads what {@link #toString} wrote. */
    public static LinkName fromString(String text) {
        int slash = text.indexOf('/');
        return new LinkName(text.substring(0, slash), text.substring(slash + 1));
    }

    @Override
    public String toString() {
        return domain + "/" + code;
    }
}
