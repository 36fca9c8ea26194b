package io.waymark.console.page;

import io.quarkus.qute.TemplateExtension;
import io.waymark.core.blocklist.WebRiskWarning;
import org.jspecify.annotations.Nullable;

/** Lets a template tell which reasons rest on Web Risk, and so need Google's attribution. */
@TemplateExtension
final class WebRiskWarnings {
    private WebRiskWarnings() {}

    static @Nullable WebRiskWarning webRiskWarning(String reason) {
        return WebRiskWarning.parse(reason);
    }
}
