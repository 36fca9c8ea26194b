package io.waymark.create.link.editing;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Multimaps;
import io.waymark.api.access.Caller;
import io.waymark.contract.link.LinkPatch;
import io.waymark.contract.link.LinkPatchBuilder;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.link.Link;
import io.waymark.create.destination.Destinations;
import io.waymark.create.link.LinkOptions;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns a job's change into what it does to one link, by the rules of that link's own edit. Its methods block. */
@Singleton
final class BulkEditor {
    /** Stands for the password, which no job holds. */
    private static final String HASHED = "hashed";

    private final EditLink edit;
    private final Destinations destinations;
    private final LinkOptions options;
    private final ObjectMapper json;
    private final Clock clock;

    BulkEditor(EditLink edit, Destinations destinations, LinkOptions options, ObjectMapper json, Clock clock) {
        this.edit = edit;
        this.destinations = destinations;
        this.options = options;
        this.json = json;
        this.clock = clock;
    }

    /** The fields as a job may hold them. */
    ObjectNode withPasswordHashed(ObjectNode set) {
        String password = json.convertValue(set, LinkPatch.class).password();
        return password == null
                ? set
                : set.deepCopy()
                        .put(
                                "password",
                                options.hash(Stream.of(LinkOptions.checkedPassword(password)))
                                        .await()
                                        .indefinitely()
                                        .get(password));
    }

    /** It throws for a link that can't take the change. Destinations are screened again each time that this is called. */
    UnaryOperator<Link> of(BulkChange change, Caller owner, List<Link> links) {
        return switch (change.action()) {
            case "disable" -> link -> edit.disabled(owner, link);
            case "enable" -> link -> edit.enabled(owner, link);
            case "expire" -> link -> OwnerActions.expire(edit.requireOpen(owner, link), clock.instant());
            case "delete" -> OwnerActions::delete;
            default -> {
                UnaryOperator<Link> editing = editing(change);
                Map<String, ProblemException> refusedDomains = change.aims() ? refusedDomains(links) : Map.of();
                yield link -> {
                    ProblemException refusal = refusedDomains.get(link.domain());
                    if (refusal != null) {
                        throw refusal;
                    }
                    return editing.apply(edit.requireOpen(owner, link));
                };
            }
        };
    }

    UnaryOperator<Link> editing(BulkChange change) {
        LinkPatch stored = json.convertValue(change.set(), LinkPatch.class);
        String hash = stored.password();
        LinkPatch patch = hash == null
                ? stored
                : LinkPatchBuilder.builder(stored).password(HASHED).build();
        Destinations.Checked checked = destinations
                .check(EditLink.ownDestination(patch, change.set()::has), patch.otherDestinations())
                .await()
                .indefinitely();
        return link -> change.retagged(
                edit.patched(link, patch, change.set()::has, checked, hash == null ? Map.of() : Map.of(HASHED, hash)));
    }

    private Map<String, ProblemException> refusedDomains(List<Link> links) {
        Map<String, ProblemException> refused = new HashMap<>();
        Multimaps.asMap(Multimaps.index(links, Link::domain)).forEach((domain, ofDomain) -> {
            try {
                edit.requireDomain(ofDomain.get(0)).await().indefinitely();
            } catch (ProblemException refusal) {
                refused.put(domain, refusal);
            }
        });
        return refused;
    }
}
