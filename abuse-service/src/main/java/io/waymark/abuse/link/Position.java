package io.waymark.abuse.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.io.BaseEncoding;
import io.waymark.core.input.BadParameterException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key of the link table, by which a long walk over it resumes. */
public record Position(String afterDomain, String afterFolded, String afterSlot) {
    /** Null is the start. */
    public static Position ofCursor(@Nullable String cursor) {
        if (Strings.isNullOrEmpty(cursor)) {
            return new Position("", "", "");
        }
        List<String> parts = BaseEncoding.base64Url().canDecode(cursor)
                ? Splitter.on('\n')
                        .splitToList(new String(BaseEncoding.base64Url().decode(cursor), UTF_8))
                : List.of();
        if (parts.size() != 3 || parts.stream().anyMatch(part -> part.contains("\0"))) {
            throw new BadParameterException("cursor", "This is not a nextCursor that a list gave.");
        }
        return new Position(parts.get(0), parts.get(1), parts.get(2));
    }

    public String asCursor() {
        return BaseEncoding.base64Url()
                .omitPadding()
                .encode(String.join("\n", afterDomain, afterFolded, afterSlot).getBytes(UTF_8));
    }
}
