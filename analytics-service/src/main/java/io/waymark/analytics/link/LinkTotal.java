package io.waymark.analytics.link;

import io.waymark.analytics.database.Epoch;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A link's clicks over all time. The two times are of clicks by people. */
public record LinkTotal(
        String domain,
        String code,
        long clicks,
        long automated,
        @Nullable Instant firstClickAt,
        @Nullable Instant lastClickAt) {

    static LinkTotal none(String domain, String code) {
        return new LinkTotal(domain, code, 0, 0, null, null);
    }

    /** Reads a row of {@code link_total}. */
    public static LinkTotal of(ResultSet row) throws SQLException {
        return new LinkTotal(
                row.getString("domain"),
                row.getString("code"),
                row.getLong("clicks"),
                row.getLong("automated"),
                Epoch.instantOrNull(row.getLong("first_click")),
                Epoch.instantOrNull(row.getLong("last_click")));
    }
}
