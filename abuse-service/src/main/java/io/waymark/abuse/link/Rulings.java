package io.waymark.abuse.link;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.micrometer.core.instrument.MeterRegistry;
import io.waymark.abuse.audit.AuditLog;
import io.waymark.api.access.Caller;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.internal.RulingsApi;
import io.waymark.contract.internal.RulingsApi.SecretCheck;
import io.waymark.contract.internal.RulingsApi.Suspension;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.link.Block;
import io.waymark.core.link.Link;
import io.waymark.core.link.LinkName;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Has the create service change links, by a direct call that needs no Kafka, and audits what it changed. */
@Singleton
public final class Rulings {
    private final RulingsApi create;
    private final AuditLog audit;
    private final MeterRegistry metrics;

    Rulings(RulingsApi create, AuditLog audit, MeterRegistry metrics) {
        this.create = create;
        this.audit = audit;
        this.metrics = metrics;
    }

    /** Returns how many links changed. One whose destination is no longer the one read here is left alone. */
    public int apply(Ruling.Action action, List<Link> links, String reason, String actor) {
        return apply(action, null, links, reason, actor).size();
    }

    /** Adds or lifts just this block, and returns the links that changed. */
    public Set<LinkName> apply(
            Ruling.Action action, @Nullable Block block, List<Link> links, String reason, String actor) {
        String verb = action == Ruling.Action.RESTORE ? AuditLog.RESTORE : AuditLog.DISABLE;
        return inParts(links, part -> {
            Ruling ruling = new Ruling(action, reason, part, block);
            return action == Ruling.Action.MARK_SCANNED ? send(ruling) : sendAudited(ruling, verb, actor);
        });
    }

    /** Adds a block that the links have lost. It is audited as no new decision. */
    public Set<LinkName> reapply(Block block, List<Link> links, String actor) {
        String reason = Strings.nullToEmpty(block.reason());
        return inParts(
                links, part -> sendAudited(new Ruling(Ruling.Action.DISABLE, reason, part, block), "reapply", actor));
    }

    public void suspend(Suspension suspension, String reason, String actor) {
        create.suspend(suspension).await().indefinitely();
        audit.addDone(
                actor, suspension.suspended() ? "suspend" : "reinstate", List.of(suspension.workspace()), reason, null);
    }

    /** Ends the request with a 404 unless the caller may manage the link. */
    public void requireOwner(Caller caller, Link link) {
        String secret = caller.linkSecret();
        if (secret != null) {
            create.checkSecret(new SecretCheck(link.domain(), link.code(), secret))
                    .await()
                    .indefinitely();
        } else if (!caller.workspace().equals(link.workspace())) {
            throw Links.notFound();
        }
    }

    private static Set<LinkName> inParts(List<Link> links, UnaryOperator<List<Ruling.Target>> send) {
        List<Ruling.Target> targets = links.stream()
                .filter(link -> !link.isWiped())
                .map(Ruling.Target::of)
                .toList();
        Set<LinkName> changed = new HashSet<>();
        for (List<Ruling.Target> part : Lists.partition(targets, Ruling.MOST_LINKS)) {
            send.apply(part).forEach(link -> changed.add(new LinkName(link.domain(), link.code())));
        }
        return changed;
    }

    private List<Ruling.Target> sendAudited(Ruling ruling, String verb, String actor) {
        try {
            List<Ruling.Target> applied = send(ruling);
            audit.addDone(actor, verb, subjects(applied), ruling.reason(), ruling.effectiveBlock());
            metrics.counter("waymark.abuse.rulings", "action", verb).increment(applied.size());
            return applied;
        } catch (ProblemException unanswered) {
            // It may have been carried out all the same, and a retry would then find nothing to do or to record.
            String unconfirmed = verb + AuditLog.UNCONFIRMED;
            audit.addDone(
                    actor,
                    unconfirmed,
                    audit.notEndingIn(unconfirmed, subjects(ruling.links())),
                    ruling.reason(),
                    ruling.effectiveBlock());
            throw unanswered;
        }
    }

    private List<Ruling.Target> send(Ruling ruling) {
        return create.rule(ruling).await().indefinitely().links();
    }

    private static List<String> subjects(List<Ruling.Target> links) {
        return links.stream()
                .map(link -> new LinkName(link.domain(), link.code()).toString())
                .toList();
    }
}
