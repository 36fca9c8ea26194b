package io.waymark.tabular.links;

import io.waymark.tabular.Header;
import java.util.List;
import java.util.stream.Stream;

/** The usual names in a sender's table, so that the console and the command read one file alike. */
public final class RecipientColumns {
    public static final List<String> URL = List.of("url", "longUrl", "destinationUrl", "destination", "target");
    public static final List<String> ID = List.of("externalId", "id", "recipientId", "customerId", "userId");

    /** These mark a header, but are personal data, so they become the id only when the sender asks for it. */
    private static final List<String> PERSONAL = List.of("email", "phone", "mobile", "name", "recipient");

    private RecipientColumns() {}

    /** Tells a header from a title above it. */
    public static boolean anyIn(Header header) {
        return Stream.of(URL, ID, PERSONAL).flatMap(List::stream).anyMatch(header::has);
    }
}
