package io.waymark.create.link.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import com.google.common.hash.HashFunction;
import io.waymark.core.code.Base62;
import io.waymark.core.link.Link;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The arithmetic of the hash strategy. It is keyed, so nobody can work out the code of a URL, or test a guess at one. */
final class UrlHash {
    private static final BigInteger RADIX = BigInteger.valueOf(Base62.RADIX);

    private final HashFunction hmac;

    UrlHash(HashFunction hmac) {
        this.hmac = hmac;
    }

    /** The same for requests that the same link would serve. Titles and tags don't count. */
    String fingerprint(Draft draft) {
        Link link = draft.link();
        // No part can hold a line break.
        String request = Joiner.on('\n')
                .useForNull("")
                .join(Arrays.<@Nullable Object>asList(
                        link.workspace(),
                        link.domain(),
                        link.url(),
                        requireNonNullElse(
                                link.behaviour().encode(), link.behaviour().forwardQuery()),
                        draft.askedExpiry(),
                        link.campaign(),
                        link.externalId()));
        return hmac.hashString(request, UTF_8).toString().substring(0, 32);
    }

    /** {@code previous} is the code of the link that no longer serves, or empty. */
    String code(String fingerprint, String previous, int length) {
        BigInteger rest = new BigInteger(
                1, hmac.hashString(fingerprint + "/" + previous, UTF_8).asBytes());
        StringBuilder code = new StringBuilder(length);
        while (code.length() < length) {
            BigInteger[] divided = rest.divideAndRemainder(RADIX);
            code.append(Base62.ALPHABET.charAt(divided[1].intValue()));
            rest = divided[0];
        }
        return code.toString();
    }
}
