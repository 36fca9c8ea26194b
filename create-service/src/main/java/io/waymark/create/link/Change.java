package io.waymark.create.link;

import io.waymark.core.link.Link;
import io.waymark.core.link.LinkBuilder;
import io.waymark.core.link.LinkEvent;
import io.waymark.core.link.LinkStatus;
import java.time.Instant;
import java.util.Objects;

/** A link before and after. They are equal where it was left as it was. */
public record Change(Link before, Link after) {
    /** Adds what follows from any change, and from a new destination. */
    static Change of(Link before, Link wanted, boolean goodRecord, Instant now) {
        if (wanted.equals(before)) {
            return new Change(before, before);
        }
        LinkBuilder after = wanted.revisedAt(now).toBuilder();
        if (new Change(before, wanted).type() == LinkEvent.Type.EDITED) {
            after.cleared(false).goodRecord(goodRecord);
        }
        return new Change(before, after.build());
    }

    public boolean happened() {
        return after.version() != before.version();
    }

    /** Whether all it did was to add or lift a block of a link that stays disabled. */
    public boolean staysDisabled() {
        return before.status() == after.status() && !before.blocks().equals(after.blocks());
    }

    public boolean moves() {
        return !before.workspace().equals(after.workspace());
    }

    boolean withdraws() {
        boolean addsBlock = !before.blocks().all().containsAll(after.blocks().all());
        return addsBlock || (after.status() != before.status() && after.status() != LinkStatus.ACTIVE);
    }

    LinkEvent.Type type() {
        if (Objects.equals(before.url(), after.url()) && before.destinations().equals(after.destinations())) {
            return LinkEvent.Type.CHANGED;
        }
        return after.url() == null ? LinkEvent.Type.WIPED : LinkEvent.Type.EDITED;
    }
}
