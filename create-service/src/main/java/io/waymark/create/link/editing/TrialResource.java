package io.waymark.create.link.editing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import io.smallrye.mutiny.Uni;
import io.waymark.api.access.CurrentCaller;
import io.waymark.api.access.Requires;
import io.waymark.contract.access.Permission;
import io.waymark.contract.link.Trial;
import io.waymark.core.input.Input;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.Link;
import io.waymark.core.link.Resolution;
import io.waymark.core.link.ServedLink;
import io.waymark.core.net.IpAddresses;
import io.waymark.core.policy.Policy;
import io.waymark.core.routing.ConditionCheck;
import io.waymark.core.routing.Device;
import io.waymark.core.routing.Languages;
import io.waymark.core.routing.RoutingRule;
import io.waymark.core.routing.Visitor;
import io.waymark.create.link.LinkViews;
import io.waymark.create.link.OwnLinks;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.MediaType;
import java.net.InetAddress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Shows where a visitor would go, by the function that the redirect service uses. */
@Path("/api/v1/links/{domain}/{code}/try")
@Tag(name = "Links")
public class TrialResource {
    private static final int LONGEST = 500;

    private final CurrentCaller current;
    private final OwnLinks own;
    private final LinkViews views;
    private final Clock clock;

    TrialResource(CurrentCaller current, OwnLinks own, LinkViews views, Clock clock) {
        this.current = current;
        this.own = own;
        this.views = views;
        this.clock = clock;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Requires(value = Permission.READ, orLinkSecret = true)
    @Operation(
            operationId = "tryLink",
            summary = "See where a visitor would go, and why",
            description = "It counts no click, and uses none.")
    public Uni<Trial.Result> tryOut(
            @PathParam("domain") String domain, @PathParam("code") String code, @Nullable Trial given) {
        Trial trial = given == null ? new Trial(null, null, null, null, null, null, null, null) : given;
        Visitor visitor = visitorOf(trial);
        long at = requireNonNullElse(Input.field("at", trial.at()).time(), clock.instant())
                .toEpochMilli();
        return own.require(current.get(), domain, code)
                .chain(link -> views.withClicksUsed(List.of(link)))
                .map(counted -> result(counted.get(0), visitor, at));
    }

    private static Trial.Result result(Link link, Visitor visitor, long at) {
        Resolution resolved = Resolution.of(ServedLink.of(link), visitor, at, false);
        Behaviour behaviour = link.behaviour();
        boolean leadsOn = !resolved.url().isEmpty();
        List<RoutingRule> tried =
                leadsOn && resolved.outcome() != Resolution.Outcome.FALLBACK ? behaviour.rules() : List.of();
        List<Trial.SkippedRule> skipped = new ArrayList<>();
        for (RoutingRule rule : tried) {
            String unmet = rule.when().unmetBy(visitor, at);
            if (unmet == null) {
                break;
            }
            skipped.add(new Trial.SkippedRule(rule.nameAt(skipped.size()), unmet));
        }
        boolean bySplit =
                behaviour.split().stream().anyMatch(side -> side.name().equals(resolved.route()));
        return new Trial.Result(
                Policy.spelling(resolved.outcome()),
                leadsOn ? resolved.forwarding(behaviour, "", visitor.query()) : null,
                leadsOn ? resolved.route() : null,
                skipped.size() < tried.size() ? "rule" : bySplit ? "split" : "link",
                skipped);
    }

    private static Visitor visitorOf(Trial trial) {
        String written = Input.field("address", trial.address()).line(LONGEST);
        InetAddress address = written == null ? null : IpAddresses.parse(written.strip());
        if (written != null && address == null) {
            throw new InvalidInputException("address", Input.quote(written) + " is not an IP address.");
        }
        String query = CharMatcher.is('?')
                .trimLeadingFrom(Input.field("query", trial.query()).text(LONGEST));
        return new Visitor.Described(
                trial.device() == null
                        ? List.of()
                        : Device.describedAs(ConditionCheck.device(Input.field("device", trial.device()))),
                trial.browser() == null ? "" : ConditionCheck.browser(Input.field("browser", trial.browser())),
                Languages.preferredIn(Input.field("language", trial.language()).text(LONGEST)),
                trial.country() == null ? "" : ConditionCheck.country(Input.field("country", trial.country())),
                Input.field("city", trial.city()).text(LONGEST),
                address,
                // A request's query has one character for each byte.
                new String(query.getBytes(UTF_8), ISO_8859_1),
                "");
    }
}
