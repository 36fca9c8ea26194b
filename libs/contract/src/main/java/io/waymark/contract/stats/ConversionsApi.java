package io.waymark.contract.stats;

import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.math.BigDecimal;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a destination's server reports of the visitors that a link sent it. */
@Path("/api/v1/conversions")
@Consumes(MediaType.APPLICATION_JSON)
public interface ConversionsApi {
    @POST
    Conversion report(NewConversion conversion);

    @Schema(examples = "{\"click\": \"$CLICK\", \"name\": \"purchase\", \"amount\": 19.90, \"currency\": \"EUR\"}")
    record NewConversion(
            @Schema(required = true, description = "The wm_click that the destination was given.") @Nullable
            String click,

            @Schema(required = true, examples = "purchase") @Nullable
            String name,

            @Schema(description = "Yours, such as an order's number. Without it, a click converts once for each name.")
            @Nullable
            String id,

            @Schema(description = "In the currency's main unit.", examples = "19.90") @Nullable
            BigDecimal amount,

            @Schema(description = "Needed with an amount.", examples = "EUR") @Nullable
            String currency) {}

    /** @param repeat it was reported before, and nothing has changed */
    record Conversion(String domain, String code, String route, Instant clickedAt, String name, boolean repeat) {}
}
