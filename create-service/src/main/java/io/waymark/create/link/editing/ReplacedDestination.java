package io.waymark.create.link.editing;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.smallrye.mutiny.Uni;
import io.waymark.core.link.Link;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A destination that an edit replaced. The link package writes and wipes these rows. */
@Entity
@Table(name = "link_history")
public class ReplacedDestination extends PanacheEntityBase {
    /** {@code version} is the link's last with this destination. */
    @Embeddable
    public record Key(String domain, String folded, String code, long version) {}

    @EmbeddedId
    Key key;

    String url;

    @Nullable
    String otherUrls;

    Instant replacedAt;
    String replacedBy;

    /** The newest first. */
    static Uni<List<ReplacedDestination>> of(Link link, int most) {
        return find(
                        "key.domain = ?1 and key.folded = ?2 and key.code = ?3 and key.version < ?4 order by key.version desc",
                        link.domain(),
                        link.folded(),
                        link.code(),
                        link.version())
                .range(0, most - 1)
                .<ReplacedDestination>list();
    }
}
