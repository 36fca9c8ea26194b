package io.waymark.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.ForwardedFor;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.net.IpRanges;
import io.waymark.core.url.Destination;
import java.util.List;
import java.util.Set;

/** The parsers of what users and visitors type. Each may refuse its input in the documented way, and in no other. */
public final class TextFuzz {
    private static final IpRanges PROXIES = IpRanges.parse("proxies", List.of("10.0.0.0/8"));
    private static final Blocklist LIST =
            Blocklist.builder(1).block("bad.example").block("a.example/b/").build();

    private TextFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        ForwardedFor.visitor(IpAddresses.parse("10.0.0.1"), text, PROXIES);
        try {
            String href =
                    Destination.parse(text, Set.of("viber"), host -> false).href();
            Preconditions.checkState(CharMatcher.inRange(' ', '~').matchesAllOf(href), "unsafe in a header: %s", href);
            LIST.lists(href);
        } catch (InvalidInputException refused) {
            // As documented.
        }
    }
}
