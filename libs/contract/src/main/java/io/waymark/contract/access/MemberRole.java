package io.waymark.contract.access;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.waymark.core.input.Input;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a person may do in one workspace. Each role may do all that the one before it may. */
@Schema(
        type = SchemaType.STRING,
        enumeration = {"viewer", "editor", "owner"})
public enum MemberRole {
    VIEWER,
    EDITOR,
    OWNER;

    private static final String VIEWERS = "/viewers";

    /** {@code sales} makes an editor, {@code sales/viewers} a viewer, and {@code sales/owners} an editor into an owner. */
    public static Optional<MemberRole> inGroup(String group, Collection<String> groups) {
        if (groups.contains(group) && !group.endsWith(VIEWERS)) {
            return Optional.of(groups.contains(group + "/owners") ? OWNER : EDITOR);
        }
        return groups.contains(group + VIEWERS) ? Optional.of(VIEWER) : Optional.empty();
    }

    /** The group whose workspace a name in a token opens. */
    public static String groupOf(String name) {
        return name.endsWith(VIEWERS) ? name.substring(0, name.length() - VIEWERS.length()) : name;
    }

    @JsonCreator
    public static MemberRole parse(String spelling) {
        return valueOf(Input.field("role", spelling)
                .choice("viewer", "editor", "owner")
                .toUpperCase(Locale.ROOT));
    }

    @JsonValue
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
