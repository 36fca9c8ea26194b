package io.waymark.create.destination;

import io.smallrye.config.ConfigMapping;
import java.util.List;
import java.util.Optional;

/** What is asked of a destination, beside the blocklist. */
@ConfigMapping(prefix = "waymark.screening")
public interface ScreeningSettings {
    /**
     * Whether a link may lead to another shortener, which hides the real destination from every check. By default
     * only where creators are {@code internal}.
     */
    Optional<Boolean> allowShorteners();

    /** Hosts to count as shorteners, beside the well-known ones. */
    Optional<List<String>> extraShorteners();
}
