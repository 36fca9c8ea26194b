package io.waymark.core.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.ibm.icu.text.IDNA;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The URL Standard's host parser. */
public final class Hosts {
    private static final CharMatcher FORBIDDEN_IN_HOST = CharMatcher.anyOf("\0\t\n\r #/:<>?@[\\]^|");
    private static final CharMatcher FORBIDDEN_IN_DOMAIN = FORBIDDEN_IN_HOST
            .or(CharMatcher.inRange('\0', '\u001F'))
            .or(CharMatcher.anyOf("%\u007F"))
            .precomputed();

    private Hosts() {}

    /** The host of a web address as a browser writes it, or null if a browser would refuse it. */
    public static @Nullable String parse(String input) {
        if (input.startsWith("[")) {
            return NumericHosts.ipv6(input);
        }
        String domain =
                input.indexOf('%') < 0 ? input : new String(PercentEncoding.decode(input.getBytes(UTF_8)), UTF_8);
        String ascii =
                CharMatcher.ascii().matchesAllOf(domain) ? Ascii.toLowerCase(domain) : International.toAscii(domain);
        if (ascii == null || ascii.isEmpty() || FORBIDDEN_IN_DOMAIN.matchesAnyOf(ascii)) {
            return null;
        }
        return NumericHosts.endsInNumber(ascii) ? NumericHosts.ipv4(ascii) : ascii;
    }

    /** The host of an app's own scheme, which browsers leave as it was typed. */
    static @Nullable String parseOpaque(String input) {
        if (input.startsWith("[")) {
            return NumericHosts.ipv6(input);
        }
        return FORBIDDEN_IN_HOST.matchesAnyOf(input) ? null : PercentEncoding.CONTROLS.encode(input);
    }

    /** A class of its own, so that ICU's tables load only when a host needs them. */
    private static final class International {
        private static final IDNA UTS46 =
                IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_ASCII | IDNA.CHECK_BIDI | IDNA.CHECK_CONTEXTJ);

        /** Browsers check neither hyphens nor DNS lengths. */
        private static final Set<IDNA.Error> TOLERATED = Set.of(
                IDNA.Error.EMPTY_LABEL,
                IDNA.Error.LABEL_TOO_LONG,
                IDNA.Error.DOMAIN_NAME_TOO_LONG,
                IDNA.Error.LEADING_HYPHEN,
                IDNA.Error.TRAILING_HYPHEN,
                IDNA.Error.HYPHEN_3_4);

        static @Nullable String toAscii(String domain) {
            IDNA.Info info = new IDNA.Info();
            try {
                String ascii =
                        UTS46.nameToASCII(domain, new StringBuilder(), info).toString();
                return TOLERATED.containsAll(info.getErrors()) ? ascii : null;
            } catch (com.ibm.icu.util.ICUInputTooLongException tooLong) {
                return null;
            }
        }
    }
}
