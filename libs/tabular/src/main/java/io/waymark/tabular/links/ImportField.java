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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a file of links can say about each, and the names that shorteners give it, the likeliest first. */
public enum ImportField {
    URL("url", "longUrl", "destinationUrl", "originalUrl", "targetUrl", "destination", "target"),
    CODE("code", "shortCode", "slug", "keyword", "slashtag", "path", "originalPath", "backHalf", "alias"),
    DOMAIN("domain", "domainFullName"),
    SHORT_URL("shortUrl", "shortLink", "bitlink", "link"),
    CUSTOM_LINKS("customLinks", "customLink", "customBitlink", "customBitlinks"),
    TITLE("title"),
    TAGS("tags"),
    CREATED_AT("createdAt", "dateCreated", "created", "creationDate", "timestamp"),
    EXPIRES_AT(
            "expiresAt",
            Pattern.compile(
                    "expir(es?|y|ation)(at|date|time|in|on)?|expiredat|(valid|active)(until|till|to)|ends?(at|date|time)")),
    STARTS_AT("startsAt", Pattern.compile("(valid|active)(since|from)|starts?(at|date|time)|notbefore")),
    MAX_CLICKS("maxClicks", Pattern.compile("max(imum)?(clicks|visits|hits)|(click|visit|hit)s?limit")),
    STATUS("status", Pattern.compile("status")),
    CLICKS(
            "clicks",
            "importedClicks",
            "totalClicks",
            "visits",
            "visitCount",
            "engagements",
            "hits",
            "visitsCount",
            "visitsSummaryTotal"),
    CASE_SENSITIVE("caseSensitive"),
    FORWARD_QUERY("forwardQuery", "redirectWithQuery"),
    BEHAVIOUR("behaviour"),
    PER_RECIPIENT("perRecipient"),
    CAMPAIGN("campaign"),
    EXTERNAL_ID("externalId"),
    DISABLED_BY("disabledBy"),
    DISABLED_REASON("disabledReason"),
    PASSWORD("password", Pattern.compile("(has|is)?(password(hash|protected)?|protected)")),
    BANNED(
            "banned",
            Pattern.compile(
                    "(is)?(banned|disabled|blocked|unsafe|deleted|expired|suspended|paused|inactive|deactivated)(at)?")),
    ENABLED("enabled", Pattern.compile("(is)?(enabled|active)")),
    RULES("rules", Pattern.compile("(hasredirect|redirect)?rules|devicelongurls|ios|android|apple|google|geo")),
    END_OF_EXPORT("endOfExport");

    private final ImmutableList<String> names;

    /** Set for what can close a link. Every column that says so is read, however it is nested. */
    @SuppressWarnings("ImmutableEnumChecker") // Patterns don't change.
    private final @Nullable Pattern anyName;

    ImportField(String... names) {
        this.names = ImmutableList.copyOf(names);
        this.anyName = null;
    }

    ImportField(String name, Pattern anyName) {
        this.names = ImmutableList.of(name);
        this.anyName = anyName;
    }

    /** Null for a field that has one column. */
    @Nullable
    Pattern anyName() {
        return anyName;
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
