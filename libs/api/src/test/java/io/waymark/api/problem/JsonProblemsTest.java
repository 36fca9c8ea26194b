package io.waymark.api.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.waymark.contract.archive.SunsetApi.ChecklistEntry;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.stats.ConversionsApi.NewConversion;
import org.junit.jupiter.api.Test;

class JsonProblemsTest {
    @Test
    void anAmountNeedNotBeWhole() {
        assertRefused("{\"amount\": \"19,90\"}", NewConversion.class, "amount: This must be a number.");
    }

    @Test
    void aDateIsCalledADate() {
        assertRefused(
                "{\"lapsesOn\": \"1 March\"}",
                ChecklistEntry.class,
                "lapsesOn: This must be a date such as 2030-03-01.");
    }

    private static void assertRefused(String json, Class<?> type, String detail) {
        assertThatThrownBy(() -> ContractJson.MAPPER.readValue(json, type))
                .isInstanceOfSatisfying(
                        JsonProcessingException.class,
                        fault -> assertThat(JsonProblems.of(fault).detail()).isEqualTo(detail));
    }
}
