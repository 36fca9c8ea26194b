package io.waymark.tools.bench;

import io.waymark.core.blocklist.Blocklist;
import io.waymark.stack.installation.Database;
import io.waymark.stack.process.Part;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;

/** What makes a redirect cost all that it can: a proxy in front, a browser's headers, and a full blocklist. */
final class EveryFeature {
    static final Map<String, String> SETTINGS = Map.of("WAYMARK_TRUSTED_PROXIES", Part.HOST);

    private EveryFeature() {}

    static Wrk visits(String url) {
        return Wrk.of(url)
                .with("-H", "X-Forwarded-For: 203.0.113.77")
                .with("-H", "Referer: https://news.example/story?id=1")
                .with("-H", "Accept-Language: en-GB,en;q=0.9");
    }

    /** The destinations' host has listed pages too, which is the slower kind of check. */
    static void publishBlocklist(Subject waymark, int entries) throws SQLException {
        Blocklist.Builder list = Blocklist.builder(1).block("https://example.org/a/listed/page");
        for (int entry = 1; entry < entries; entry++) {
            list.block(entry % 2 == 0 ? "phish" + entry + ".example" : "https://site" + entry + ".example/login");
        }
        try (Connection database = waymark.connect(Database.MAPPING);
                PreparedStatement publish =
                        database.prepareStatement("UPDATE blocklist_snapshot SET version = version + 1, content = ?")) {
            publish.setBytes(1, list.build().toBytes());
            publish.execute();
        }
    }
}
