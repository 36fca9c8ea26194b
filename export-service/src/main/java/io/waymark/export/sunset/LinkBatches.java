package io.waymark.export.sunset;

import com.google.common.collect.Lists;
import io.waymark.contract.internal.LinkLookupApi.LinkNames;
import io.waymark.contract.internal.SunsetStateApi;
import io.waymark.contract.internal.SunsetStateApi.EndDates;
import io.waymark.core.link.Link;
import io.waymark.export.mapping.LinkTable;
import io.waymark.export.mapping.Scope;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Has the create service change links, some at a time. */
@Singleton
final class LinkBatches {
    private static final int SIZE = 2_000;

    private final LinkTable table;
    private final SunsetStateApi create;

    LinkBatches(LinkTable table, SunsetStateApi create) {
        this.table = table;
        this.create = create;
    }

    void forEach(Scope scope, Predicate<Link> wanted, Consumer<List<Link>> action) throws IOException {
        List<Link> batch = new ArrayList<>();
        table.rows(scope).forEach(row -> {
            if (wanted.test(row)) {
                batch.add(row);
            }
            if (batch.size() == SIZE) {
                action.accept(batch);
                batch.clear();
            }
        });
        if (!batch.isEmpty()) {
            action.accept(batch);
        }
    }

    /** Sets the links' end date, or with null takes it away. */
    void setEndDate(List<Link> links, @Nullable Instant endsAt) {
        create.setEndDates(new EndDates(Lists.transform(links, Link::name), endsAt))
                .await()
                .indefinitely();
    }

    void wipeRetired(List<Link> links) {
        create.wipeRetired(new LinkNames(Lists.transform(links, Link::name)))
                .await()
                .indefinitely();
    }
}
