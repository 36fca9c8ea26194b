package io.waymark.core.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One record of the links topic: something happened to some links of one workspace, domain and campaign. It names keys
 * and versions and never a destination, title or external id, so wiping a row wipes them. It may arrive twice or out of
 * order; a consumer ignores versions older than those it has seen.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record LinkEvent(
        int format,
        UUID id,
        Type type,
        long atMillis,
        String workspace,
        String domain,
        @Nullable String campaign,
        List<Item> links) {
    public static final int FORMAT = 1;

    private static final int MOST_LINKS = 2_000;
    /** JSON may take six bytes for a character, and Kafka's default limit on a record is a megabyte. */
    private static final int MOST_CODE_CHARACTERS = 100_000;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    /** {@code EDITED} is a new destination; {@code CHANGED} is any other change that leaves the link's data in place. */
    public enum Type {
        CREATED,
        EDITED,
        CHANGED,
        WIPED
    }

    /**
     * One link.
     *
     * @param code the stored spelling
     * @param unscanned whether a check of its destination is still owed
     */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public record Item(String code, long version, boolean unscanned) {}

    /** As many events as it takes to name the links. None is too large for Kafka, where it would hold up all later ones. */
    public static List<LinkEvent> about(
            Type type, Instant at, String workspace, String domain, @Nullable String campaign, List<Item> links) {
        int longest =
                links.stream().mapToInt(link -> link.code().length()).max().orElse(1);
        return Lists.partition(links, Math.min(MOST_LINKS, MOST_CODE_CHARACTERS / longest)).stream()
                .map(part -> new LinkEvent(
                        FORMAT, UUID.randomUUID(), type, at.toEpochMilli(), workspace, domain, campaign, part))
                .toList();
    }

    public byte[] encode() {
        try {
            return JSON.writeValueAsBytes(this);
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Throws {@link IllegalArgumentException} for a record that is not a link event of a known format. */
    public static LinkEvent decode(byte[] bytes) {
        LinkEvent event;
        try {
            event = JSON.readValue(bytes, LinkEvent.class);
        } catch (IOException unreadable) {
            throw new IllegalArgumentException("The record is not a link event.", unreadable);
        }
        if (event == null || event.format != FORMAT || !event.isComplete()) {
            throw new IllegalArgumentException("The record is not a whole link event of format " + FORMAT + ".");
        }
        return event;
    }

    private boolean isComplete() {
        return Stream.of(id, type, workspace, domain, links).allMatch(Objects::nonNull)
                && links.stream().allMatch(link -> link != null && link.code() != null);
    }
}
