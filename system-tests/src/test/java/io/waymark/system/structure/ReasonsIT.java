package io.waymark.system.structure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;

import io.waymark.contract.problem.Reason;
import io.waymark.testkit.User;
import io.waymark.testkit.Waymark;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReasonsIT {
    /** A sentence that was reworded keeps its name in reasons.json. A new one needs a name there, and a translation in the console. */
    @Test
    void everySentenceOfTheApiHasAReason() throws IOException {
        assertThat(Sentences.in(Waymark.checkout()))
                .hasSizeGreaterThan(400)
                .isSubsetOf(Reason.sentences().values());
    }

    @Test
    void aProblemNamesItsReasonAndItsValues() {
        Waymark.shared()
                .as(User.USER1)
                .body(Map.of("url", "https://example.com/", "code", "Login"))
                .post("/api/v1/links")
                .then()
                .body("reason", equalTo("code-reserved"), "values", contains("Login"));
    }
}
