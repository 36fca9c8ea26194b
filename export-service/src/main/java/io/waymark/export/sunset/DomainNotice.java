package io.waymark.export.sunset;

import io.waymark.core.policy.Sunset;
import io.waymark.core.policy.SunsetStage;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;

/**
 * Tells a customer to move their domain.
 *
 * @param bundle the API path of the domain's hand-over bundle
 */
public record DomainNotice(String domain, LocalDate repointBy, String text, String bundle) {
    /** There is one once the operator has set a date for the domain, or announced the closing. */
    static Optional<DomainNotice> of(ChecklistItem item, Sunset sunset) {
        return Optional.ofNullable(item.repointBy())
                .or(() -> Optional.ofNullable(sunset.dates().get(SunsetStage.CLOSED))
                        .map(closing -> LocalDate.ofInstant(closing, ZoneOffset.UTC)))
                .filter(date -> !item.staysHere())
                .map(date -> new DomainNotice(
                        item.domain(),
                        date,
                        "This service is shutting down. To keep the links on " + item.domain()
                                + " working, download its bundle,"
                                + " serve it as its README says, and point the domain's DNS at your server before "
                                + date + ".",
                        "/api/v1/archives/current?format=nginx&domain=" + item.domain()));
    }
}
