package io.waymark.export.sunset;

import com.fasterxml.jackson.databind.JsonNode;
import io.waymark.api.internal.InternalClient;
import io.waymark.api.internal.InternalClients;
import io.waymark.core.blocklist.Blocklist;
import io.waymark.core.link.LinkRow;
import io.waymark.export.mapping.LinkTable;
import io.waymark.export.mapping.Scope;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Has the create service change links, some at a time. */
@Singleton
final class LinkBatches {
    private static final int SIZE = 2_000;

    private final LinkTable table;
    private final InternalClient create;

    LinkBatches(LinkTable table, InternalClients clients) {
        this.table = table;
        this.create = clients.create().within(Duration.ofMinutes(1));
    }

    void forEach(Scope scope, Predicate<LinkRow> wanted, Consumer<List<LinkRow>> action) throws IOException {
        List<LinkRow> batch = new ArrayList<>();
        table.rows(scope, Blocklist.EMPTY).forEach(row -> {
            if (wanted.test(row) && batch.add(row) && batch.size() == SIZE) {
                action.accept(batch);
                batch.clear();
            }
        });
        if (!batch.isEmpty()) {
            action.accept(batch);
        }
    }

    /** Sets the links' end date, or with null takes it away. */
    void setEndDate(List<LinkRow> links, @Nullable Instant endsAt) {
        Map<String, Object> request =
                endsAt == null ? Map.of("links", keys(links)) : Map.of("links", keys(links), "endsAt", endsAt);
        create.post("/internal/v1/sunset/end-dates", request, JsonNode.class);
    }

    void wipeRetired(List<LinkRow> links) {
        create.post("/internal/v1/sunset/wipes", Map.of("links", keys(links)), JsonNode.class);
    }

    private static List<Map<String, String>> keys(List<LinkRow> links) {
        return links.stream()
                .map(link -> Map.of("domain", link.domain(), "code", link.code()))
                .toList();
    }
}
