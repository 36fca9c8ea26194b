package io.waymark.create.domain;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import io.smallrye.mutiny.Uni;
import io.waymark.create.audit.Audit;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Records a change to a bound domain. That of a shared one is in no workspace, and only operators see it. */
final class DomainAudit {
    private static final Map<String, Function<Domain, @Nullable Object>> FIELDS = ImmutableMap.of(
            "homeUrl",
            Domain::homeUrl,
            "notFoundUrl",
            Domain::notFoundUrl,
            "tlsSecret",
            Domain::tlsSecret,
            "files",
            Domain::files,
            "openTo",
            Domain::openTo);

    private DomainAudit() {}

    static Uni<Void> record(String actor, Domain before, Domain after) {
        String from = Strings.nullToEmpty(before.workspace());
        String to = Strings.nullToEmpty(after.workspace());
        String changed = Audit.changedFields(FIELDS, before, after);
        Uni<Void> events = Uni.createFrom().voidItem();
        if (!from.equals(to)) {
            events = events.call(() -> Audit.add(from, actor, "domain.moved-out", after.name(), "to " + to))
                    .call(() -> Audit.add(
                            to, actor, "domain.moved-in", after.name(), from.isEmpty() ? "" : "from " + from));
        }
        if (before.status() != after.status()) {
            events = events.call(
                    () -> Audit.add(to, actor, "domain." + after.status().spelling(), after.name(), ""));
        }
        return changed.isEmpty()
                ? events
                : events.call(() -> Audit.add(to, actor, "domain.changed", after.name(), changed));
    }
}
