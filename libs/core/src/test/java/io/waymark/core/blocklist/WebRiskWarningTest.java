package io.waymark.core.blocklist;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WebRiskWarningTest {
    private static final WebRiskWarning WARNING = new WebRiskWarning("unwanted software");

    @Test
    void aStoredReasonIsKnownAgainInEitherReleasesWording() {
        assertThat(WebRiskWarning.parse(WARNING.aboutDestination())).isEqualTo(WARNING);
        assertThat(WebRiskWarning.parse(WARNING.aboutDomain())).isEqualTo(WARNING);
        assertThat(WebRiskWarning.parse("Google Web Risk lists the destination for unwanted software."))
                .isEqualTo(WARNING);
    }

    @Test
    void anotherSourcesReasonIsNotAttributedToGoogle() {
        assertThat(WebRiskWarning.parse("The destination is on the blocklist, listed by urlhaus."))
                .isNull();
        assertThat(WebRiskWarning.parse("Phishing, though not on Google Web Risk."))
                .isNull();
    }
}
