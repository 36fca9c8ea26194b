package io.waymark.console.wording;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.ibm.icu.text.IDNA;
import com.ibm.icu.text.SpoofChecker;
import io.waymark.core.url.PathSegment;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An address as people write it. A host that could pass for another stays in punycode, and what can't be seen stays escaped. */
public final class ReadableUrl {
    private static final Pattern PARTS = Pattern.compile("(?s)(https?://)([^/:?#]*)(.*)");
    private static final Pattern ESCAPED_TEXT = Pattern.compile("(?:%[89A-Fa-f]\\p{XDigit})++");
    private static final Pattern VISIBLE =
            Pattern.compile("[\\p{L}\\p{N}\\p{Mn}\\p{Mc}\\p{So}&&[^\\u115F\\u1160\\u3164\\uFFA0\\u2800\\u034F]]++");
    private static final IDNA PUNYCODE = IDNA.getUTS46Instance(IDNA.NONTRANSITIONAL_TO_UNICODE);
    private static final SpoofChecker LOOK_ALIKES = new SpoofChecker.Builder()
            .setRestrictionLevel(SpoofChecker.RestrictionLevel.HIGHLY_RESTRICTIVE)
            .setAllowedChars(SpoofChecker.RECOMMENDED.cloneAsThawed().add('-'))
            .build();

    private ReadableUrl() {}

    public static String of(String url) {
        Matcher parts = PARTS.matcher(url);
        return parts.matches() ? parts.group(1) + host(parts.group(2)) + unescaped(parts.group(3)) : url;
    }

    private static String host(String ascii) {
        if (!ascii.contains("xn--")) {
            return ascii;
        }
        IDNA.Info faults = new IDNA.Info();
        String unicode =
                PUNYCODE.nameToUnicode(ascii, new StringBuilder(), faults).toString();
        boolean deceives = Splitter.on('.')
                .splitToStream(unicode)
                .filter(label -> !CharMatcher.ascii().matchesAllOf(label))
                .anyMatch(label -> LOOK_ALIKES.failsChecks(label)
                        || CharMatcher.ascii().matchesAllOf(LOOK_ALIKES.getSkeleton(label)));
        return faults.hasErrors() || deceives ? ascii : unicode;
    }

    private static String unescaped(String rest) {
        return ESCAPED_TEXT.matcher(rest).replaceAll(run -> {
            String text = PathSegment.decode(run.group());
            return text != null && VISIBLE.matcher(text).matches() ? text : run.group();
        });
    }
}
