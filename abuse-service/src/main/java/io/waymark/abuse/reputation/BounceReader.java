package io.waymark.abuse.reputation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Maps;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.jspecify.annotations.Nullable;

/** Finds the refusals in a bounce that blame a link to one of our domains. Bounces have no standard form. */
final class BounceReader {
    private static final int MOST_PARTS = 100;

    /** From a reply code to the end of its paragraph or header field. */
    private static final Pattern REFUSAL = Pattern.compile(
            "(?s)(?<![\\w.])(?:[45][0-9]{2}|[45]\\.7\\.[0-9]{1,3})[ -](?:(?!\\n[ \\t]*+\\n|\\n[A-Z][\\w-]{2,40}: ).){1,600}+");

    private static final Pattern CONTINUATION =
            Pattern.compile("\\s++(?:[45][0-9]{2}[ -](?:[45]\\.[0-9]\\.[0-9]++ )?)?");
    private static final Pattern DISGUISED_DOT = Pattern.compile(" \\. |\\[\\.]");
    private static final Pattern MAIL_ADDRESS = Pattern.compile("@[\\w.-]++");
    private static final Pattern ABOUT_THE_SENDER = Pattern.compile("client host|helo command|sender address");
    private static final Pattern NAME = Pattern.compile("(?<![\\w.-])[a-z0-9-]++(?:\\.[a-z0-9-]++)++");
    private static final Pattern ACCUSED_NAME = Pattern.compile("\\( ?[a-z0-9.-]+\\.[a-z]{2,} ?\\)");
    private static final Pattern LINKED_HOST = Pattern.compile("https?://([a-z0-9.-]*[a-z0-9])");
    private static final Pattern MARKER =
            Pattern.compile("spamhaus dbl|dbl\\.spamhaus|surbl|uribl|urlbl|blacklisted url|url in this email");

    private BounceReader() {}

    static Set<BounceComplaint> read(byte[] mail, Set<String> ourDomains) {
        String text = textOf(mail);
        Set<String> linked = LINKED_HOST
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(link -> link.group(1))
                .filter(ourDomains::contains)
                .collect(Collectors.toSet());
        Map<String, String> registered = Maps.toMap(ourDomains, DomainName::registrable);
        Set<BounceComplaint> found = new LinkedHashSet<>();
        REFUSAL.matcher(text)
                .results()
                .limit(MOST_PARTS)
                .map(refusal -> plain(refusal.group()))
                .forEach(refusal -> {
                    String marker = markerOf(refusal);
                    if (marker == null) {
                        return;
                    }
                    Set<String> names = NAME.matcher(refusal)
                            .results()
                            .map(MatchResult::group)
                            .collect(Collectors.toSet());
                    List<String> named = ourDomains.stream()
                            .filter(domain -> names.contains(domain) || names.contains(registered.get(domain)))
                            .toList();
                    named.forEach(domain -> found.add(new BounceComplaint(domain, marker, true)));
                    if (named.isEmpty() && !ACCUSED_NAME.matcher(refusal).find()) {
                        linked.forEach(domain -> found.add(new BounceComplaint(domain, marker, false)));
                    }
                });
        return found;
    }

    /** Filters break a name up, as in {@code go . example}, so that the bounce itself gets through. */
    private static String plain(String refusal) {
        String oneLine = CONTINUATION.matcher(refusal.toLowerCase(Locale.ROOT)).replaceAll(" ");
        return MAIL_ADDRESS
                .matcher(DISGUISED_DOT.matcher(oneLine).replaceAll("."))
                .replaceAll("");
    }

    private static @Nullable String markerOf(String refusal) {
        if (!MARKER.matcher(refusal).find() || ABOUT_THE_SENDER.matcher(refusal).find()) {
            return null;
        }
        return Stream.of("spamhaus", "surbl", "uribl")
                .filter(refusal::contains)
                .findFirst()
                .orElse("url-filter");
    }

    /** All parts, decoded. What is looked for is ASCII, so their character sets don't matter. */
    private static String textOf(byte[] mail) {
        MimeTokenStream parts = new MimeTokenStream(MimeConfig.custom()
                .setMaxLineLen(-1)
                .setMalformedHeaderStartsBody(true)
                .build());
        parts.parse(new ByteArrayInputStream(mail));
        StringBuilder text = new StringBuilder();
        int count = 0;
        try {
            for (EntityState state = parts.getState(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
                if (state == EntityState.T_START_HEADER && ++count > MOST_PARTS) {
                    throw new InvalidInputException("body", "The mail has more than " + MOST_PARTS + " parts.");
                }
                if (state == EntityState.T_FIELD) {
                    text.append(parts.getField().getName())
                            .append(": ")
                            .append(parts.getField().getBody())
                            .append("\n\n");
                } else if (state == EntityState.T_BODY) {
                    text.append(new String(parts.getDecodedInputStream().readAllBytes(), ISO_8859_1))
                            .append("\n\n");
                }
            }
        } catch (IOException | MimeException unreadable) {
            throw new InvalidInputException(
                    "body", "The body is not a mail that can be read. Send the whole message as it was received.");
        }
        return text.toString().replace("\r\n", "\n");
    }
}
