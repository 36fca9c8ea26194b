package io.waymark.contract.http;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.node.NullNode;
import com.google.common.collect.Maps;
import java.util.Map;
import java.util.Set;

/** The body of a {@code PATCH}: the fields of {@code values} that are not null, and a null for each cleared one. */
public record MergePatch<T>(
        @JsonUnwrapped T values, @JsonIgnore Set<String> cleared) {
    @JsonAnyGetter
    Map<String, NullNode> nulls() {
        return Maps.toMap(cleared, field -> NullNode.getInstance());
    }
}
