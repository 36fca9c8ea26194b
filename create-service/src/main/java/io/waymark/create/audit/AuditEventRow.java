package io.waymark.create.audit;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.contract.administration.AuditApi.RecordedEvent;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One thing that was done. {@link Audit} adds these rows. */
@Entity
@Table(name = "audit_event")
public class AuditEventRow extends PanacheEntityBase {
    @Id
    long id;

    Instant at;

    @Nullable
    Long position;

    String workspace;
    String actor;
    String actorName;
    String action;
    String subject;
    String detail;

    RecordedEvent view(Map<String, String> names) {
        return new RecordedEvent(id, at, workspace, actorName, actor, action, subject, names.get(subject), detail);
    }
}
