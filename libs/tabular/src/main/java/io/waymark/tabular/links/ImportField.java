package io.waymark.tabular.links;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import io.waymark.core.input.InvalidInputException;
import io.waymark.tabular.Header;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a file of links can say about each, and the names that shorteners give it, the likeliest first. */
public enum ImportField {
    URL("url", "longUrl", "destinationUrl", "originalUrl", "targetUrl", "destination", "target"),
    CODE("code", "shortCode", "slug", "keyword", "slashtag", "path", "originalPath", "backHalf", "alias"),
    DOMAIN("domain"),
    SHORT_URL("shortUrl", "shortLink", "bitlink", "link"),
    CUSTOM_LINKS("customLinks", "customLink", "customBitlink", "customBitlinks"),
    TITLE("title"),
    TAGS("tags"),
    CREATED_AT("createdAt", "dateCreated", "created", "creationDate", "timestamp"),
    EXPIRES_AT("expiresAt", "expiration", "expireIn", "validUntil"),
    STATUS("status"),
    CLICKS("clicks", "importedClicks", "totalClicks", "visits", "visitCount", "engagements", "hits"),
    CASE_SENSITIVE("caseSensitive"),
    FORWARD_QUERY("forwardQuery", "redirectWithQuery"),
    BEHAVIOUR("behaviour"),
    PER_RECIPIENT("perRecipient"),
    CAMPAIGN("campaign"),
    EXTERNAL_ID("externalId"),
    DISABLED_BY("disabledBy"),
    DISABLED_REASON("disabledReason"),
    PASSWORD("password"),
    BANNED("banned"),
    END_OF_EXPORT("endOfExport");

    private final ImmutableList<String> names;

    ImportField(String... names) {
        this.names = ImmutableList.copyOf(names);
    }

    /** Its name in a column map and in messages. */
    public String spelling() {
        return names.get(0);
    }

    List<String> names() {
        return names;
    }

    /** Reads a column map such as {@code url:Landing page,code:Back half}. */
    public static Map<ImportField, String> parseMap(@Nullable String written) {
        Map<ImportField, String> map = new EnumMap<>(ImportField.class);
        for (String entry : Splitter.on(',').trimResults().omitEmptyStrings().split(Strings.nullToEmpty(written))) {
            String[] parts = entry.split("[:=]", 2);
            Optional<ImportField> column = Arrays.stream(values())
                    .filter(candidate -> Header.key(candidate.spelling()).equals(Header.key(parts[0])))
                    .findFirst();
            if (parts.length < 2 || column.isEmpty() || map.put(column.get(), parts[1].strip()) != null) {
                throw new InvalidInputException(
                        "columns",
                        "'" + entry + "' can't be used. Write field:Column name, once for any of "
                                + Arrays.stream(values())
                                        .map(ImportField::spelling)
                                        .collect(Collectors.joining(", ")) + ".");
            }
        }
        return map;
    }
}
