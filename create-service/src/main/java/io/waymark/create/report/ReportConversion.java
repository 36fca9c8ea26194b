package io.waymark.create.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import io.waymark.api.access.Caller;
import io.waymark.contract.internal.ClickDataApi;
import io.waymark.contract.internal.LinkRef;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.ConversionsApi.Conversion;
import io.waymark.contract.stats.ConversionsApi.NewConversion;
import io.waymark.contract.stats.Stats;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.ClickToken;
import io.waymark.core.link.Link;
import io.waymark.core.policy.Plan;
import io.waymark.create.link.Links;
import io.waymark.create.storage.Database;
import jakarta.inject.Singleton;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Currency;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Checks a conversion against its click's token and link, and hands it to analytics. */
@Singleton
final class ReportConversion {
    private static final Duration WINDOW = Duration.ofDays(365);
    private static final BigDecimal LARGEST_AMOUNT = BigDecimal.TEN.pow(12);
    private static final int MOST_DECIMALS = 4;

    private final Supplier<HashFunction> signer;
    private final Links links;
    private final ClickDataApi analytics;
    private final boolean counting;
    private final Clock clock;

    ReportConversion(Database database, Links links, ClickDataApi analytics, Plan plan, Clock clock) {
        this.signer = Suppliers.memoizeWithExpiration(
                () -> ClickToken.signer(database.queryAndWait("SELECT key FROM conversion_key")
                        .iterator()
                        .next()
                        .getString(0)),
                Duration.ofSeconds(10));
        this.links = links;
        this.analytics = analytics;
        this.counting = plan.countsClicks();
        this.clock = clock;
    }

    Conversion of(Caller caller, NewConversion given) {
        ProblemType.CONFLICT.throwIf(
                !counting, "Conversions can't be tracked here: the policy keeps no counts of clicks.");
        String text = Input.field("click", given.click()).requiredLine(4_000).strip();
        String name = Input.field("name", given.name()).requiredLine(100).strip();
        String id = Input.field("id", given.id()).line(200);
        Stats.Money revenue = revenue(given);
        ClickToken token = ClickToken.verify(text, signer.get()).orElseThrow(ReportConversion::notOurs);
        Link link = links.find(token.link())
                .await()
                .indefinitely()
                .filter(found -> found.workspace().equals(caller.workspace()))
                .orElseThrow(ReportConversion::notOurs);
        Instant clickedAt = Instant.ofEpochMilli(token.atMillis());
        if (clickedAt.plus(WINDOW).isBefore(clock.instant())) {
            throw new InvalidInputException("click", "This click is more than a year old.");
        }
        boolean isNew = analytics
                .convert(new ClickDataApi.CheckedConversion(
                        id == null ? hash(name, text) : hash(name, caller.workspace(), id),
                        hash(text),
                        clickedAt,
                        new LinkRef(link.workspace(), link.domain(), link.code()),
                        Strings.nullToEmpty(link.campaign()),
                        token.route(),
                        name,
                        revenue))
                .await()
                .indefinitely()
                .isNew();
        return new Conversion(link.domain(), link.code(), token.route(), clickedAt, name, !isNew);
    }

    private static Stats.@Nullable Money revenue(NewConversion given) {
        BigDecimal amount = given.amount();
        if (amount == null) {
            return null;
        }
        if (amount.signum() < 0
                || amount.compareTo(LARGEST_AMOUNT) > 0
                || amount.stripTrailingZeros().scale() > MOST_DECIMALS) {
            throw new InvalidInputException("amount", "Give 0 to 1,000,000,000,000, with up to four decimals.");
        }
        Input currency = Input.field("currency", given.currency());
        String code = Ascii.toUpperCase(currency.requiredLine(10).strip());
        try {
            return new Stats.Money(
                    Currency.getInstance(code).getCurrencyCode(),
                    amount.scale() > MOST_DECIMALS || amount.scale() < 0 ? amount.stripTrailingZeros() : amount);
        } catch (IllegalArgumentException unknown) {
            throw currency.refused(Input.quote(code) + " is not a currency's code, such as EUR or USD.");
        }
    }

    private static UUID hash(String... parts) {
        ByteBuffer bytes = ByteBuffer.wrap(
                Hashing.sha256().hashString(String.join("\n", parts), UTF_8).asBytes());
        return new UUID(bytes.getLong(), bytes.getLong());
    }

    private static InvalidInputException notOurs() {
        return new InvalidInputException(
                "click",
                "This is not a wm_click that one of this workspace's links gave. Send it whole and unchanged.");
    }
}
