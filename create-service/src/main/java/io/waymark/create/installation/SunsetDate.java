package io.waymark.create.installation;

import io.quarkus.hibernate.reactive.panache.PanacheEntityBase;
import io.waymark.core.policy.SunsetStage;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** When a stage of the sunset began, or is announced to. */
@Entity
@Table(name = "sunset_date")
public class SunsetDate extends PanacheEntityBase {
    @Id
    String stage;

    Instant beginsAt;

    static SunsetDate of(SunsetStage stage, Instant beginsAt) {
        SunsetDate date = new SunsetDate();
        date.stage = stage.spelling();
        date.beginsAt = beginsAt;
        return date;
    }
}
