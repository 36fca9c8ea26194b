package io.waymark.create.webhook;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.google.common.base.Joiner;
import com.google.common.hash.Hashing;
import java.time.Instant;

/** What a receiver is sent. Its id goes in a header, and is the same on every attempt. */
record Message(@JsonIgnore String id, String type, Instant timestamp, Object data) {
    /** From all that makes it this message and no other. */
    static String idOf(Object... parts) {
        return "msg_"
                + Hashing.sha256()
                        .hashString(Joiner.on(' ').join(parts), UTF_8)
                        .toString()
                        .substring(0, 32);
    }
}
