package io.waymark.contract.stats;

import org.jspecify.annotations.Nullable;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.POST;
import java.time.Instant;

import java.math.BigDecimal;

/** What a destination's server reports of the visitors that a link sent it. */
@Path("/api/v1/conversions")
@Consumes(MediaType.APPLICATION_JSON)
public interface ConversionsApi {
    @POST
    Conversion report(NewConversion conversion);

    record NewConversion(
            @Schema(required = true, description = "The wm_click that the destination was given.") @Nullable String click,
            @Schema(required = true, examples = "purchase") @Nullable String name,
            @Schema(description = "Yours, such as an order's number. Without it, a click converts once for each name.") @Nullable String id,
            @Schema(description = "In the currency's main unit.", examples = "19.90") @Nullable BigDecimal amount,
            @Schema(description = "Needed with an amount.", examples = "EUR") @Nullable String currency) {}

    /** @param repeat it was reported before, and nothing has changed */
    record Conversion(String domain, String code, String route, Instant clickedAt, String name, boolean repeat) {}
}
