package io.waymark.core.link;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;

/**
 * A line of an archive's table.
 *
 * @param listed whether the blocklist had the destination when the link was archived
 */
public record ArchivedLink(
        @JsonUnwrapped Link link, @JsonInclude(NON_DEFAULT) boolean listed) {}
