package io.waymark.create.link.creation;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.waymark.contract.link.NewLink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one request asks for.
 *
 * @param campaign a batch's own, for the links that name none
 */
record CreationRequest(
        boolean batch,
        @Nullable String campaign,
        List<CreationItem<NewLink>> links,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean oneEach) {}
