package io.waymark.analytics.listing;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import io.waymark.analytics.link.LinkDirectory;
import io.waymark.analytics.parameter.Output;
import io.waymark.analytics.parameter.TimeRange;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.http.ContractJson;
import io.waymark.contract.internal.LinkLookupApi.ResolvedLink;
import io.waymark.contract.problem.ProblemType;
import io.waymark.contract.stats.ClicksApi.ClickPage;
import io.waymark.contract.stats.ClicksApi.ListedClick;
import io.waymark.core.click.FeedCursor;
import io.waymark.core.input.Input;
import io.waymark.core.input.Page;
import io.waymark.core.link.LinkName;
import io.waymark.platform.Site;
import io.waymark.tabular.CsvWriter;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.function.Consumer;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/stats/clicks")
@Requires(Permission.READ)
@Tag(name = "Stats")
public class ClickListingResource {
    private static final String JSON_LINES = "application/x-ndjson";

    private final ClickListing listing;
    private final LinkDirectory directory;
    private final CurrentCaller caller;
    private final Site site;

    ClickListingResource(ClickListing listing, LinkDirectory directory, CurrentCaller caller, Site site) {
        this.listing = listing;
        this.directory = directory;
        this.caller = caller;
        this.site = site;
    }

    @GET
    @Produces({MediaType.APPLICATION_JSON, Output.CSV, JSON_LINES})
    @Operation(
            operationId = "listClicks",
            summary = "List single clicks, in the order counted",
            description =
                    "As CSV or JSON Lines, the answer is everything after the cursor, and the header Waymark-Next-Cursor says where it ends.")
    @APIResponse(
            responseCode = "200",
            content =
                    @Content(
                            mediaType = MediaType.APPLICATION_JSON,
                            schema = @Schema(implementation = ClickPage.class)))
    public Response list(
            @RestQuery @Nullable String domain,
            @RestQuery @Parameter(description = "On the default domain, unless domain is given.") @Nullable String code,
            @RestQuery @Nullable String campaign,
            @RestQuery @Parameter(description = "An RFC 3339 time, or a UTC date.") @Nullable String from,
            @RestQuery @Parameter(description = "The same; a date includes that day.") @Nullable String to,
            @RestQuery
                    @Parameter(description = "An earlier answer's nextCursor, or now for only what comes next.")
                    @Nullable
                    String cursor,
            @RestQuery @Parameter(description = "Up to 1,000.", example = "100") @Nullable String limit,
            @BeanParam Output output) {
        ClickFilter filter = filter(domain, code, campaign, TimeRange.open(from, to));
        String format = output.format("json", "csv", "jsonl");
        int size = Page.size(Input.parameter("limit", limit), ClickListing.LARGEST_PAGE);
        FeedCursor end = listing.end();
        ClickPage first = listing.page(filter, "now".equals(cursor) ? end : FeedCursor.parse(cursor), end, size);
        if (format.equals("json")) {
            return output.json(first);
        }
        Consumer<Consumer<ListedClick>> all = each -> {
            ClickPage page = first;
            page.clicks().forEach(each);
            while (page.more()) {
                page = listing.page(filter, FeedCursor.parse(page.nextCursor()), end, ClickListing.LARGEST_PAGE);
                page.clicks().forEach(each);
            }
        };
        return output.download(
                        "clicks." + format,
                        format.equals("csv") ? Output.CSV : JSON_LINES,
                        text -> all.accept(format.equals("csv") ? asCsv(text) : asJsonLines(text)))
                .header("Waymark-Next-Cursor", first.more() ? end.toString() : first.nextCursor())
                .header("Waymark-Gap", first.gap())
                .build();
    }

    private ClickFilter filter(
            @Nullable String host, @Nullable String code, @Nullable String campaign, TimeRange range) {
        String workspace = caller.get().workspace();
        String domain = Strings.isNullOrEmpty(host) ? null : directory.domainOf(host);
        String stored = null;
        if (!Strings.isNullOrEmpty(code)) {
            LinkName name = new LinkName(requireNonNullElse(domain, site.defaultDomain()), code);
            ResolvedLink link = directory
                    .findQuickly(name)
                    .filter(found -> found.workspace().equals(workspace))
                    .orElseThrow(() -> ProblemType.NOT_FOUND
                            .with("This workspace has no link " + Input.quote(name.toString()) + ".")
                            .exception());
            domain = link.domain();
            stored = link.code();
        }
        return new ClickFilter(
                workspace,
                domain,
                stored,
                Strings.emptyToNull(campaign),
                range.from().toEpochMilli(),
                range.to().toEpochMilli(),
                false);
    }

    private static Consumer<ListedClick> asCsv(Writer text) {
        CsvWriter csv = new CsvWriter(text);
        csv.row(
                "id",
                "at",
                "domain",
                "code",
                "campaign",
                "externalId",
                "kind",
                "route",
                "country",
                "city",
                "device",
                "browser",
                "os",
                "referrer",
                "weight");
        return click -> csv.row(
                click.id(),
                click.at(),
                click.domain(),
                click.code(),
                click.campaign(),
                CsvWriter.senderId(click.externalId()),
                click.kind(),
                click.route(),
                click.country(),
                click.city(),
                click.device(),
                click.browser(),
                click.os(),
                click.referrer(),
                click.weight());
    }

    private static Consumer<ListedClick> asJsonLines(Writer text) {
        return click -> {
            try {
                text.append(ContractJson.MAPPER.writeValueAsString(click)).append('\n');
            } catch (IOException hungUp) {
                throw new UncheckedIOException(hungUp);
            }
        };
    }
}
