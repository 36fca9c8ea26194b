package io.waymark.abuse.moderation;

import io.waymark.abuse.audit.AuditLog;
import io.waymark.abuse.link.Links;
import io.waymark.abuse.link.Rulings;
import io.waymark.abuse.report.Cases;
import io.waymark.api.access.Caller;
import io.waymark.contract.internal.Ruling;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.link.Link;
import jakarta.inject.Singleton;
import java.util.List;

/** A moderator's decisions about single links. Each closes the link's case. */
@Singleton
final class Decisions {
    private final Links links;
    private final Rulings rulings;
    private final Cases cases;
    private final AuditLog audit;

    Decisions(Links links, Rulings rulings, Cases cases, AuditLog audit) {
        this.links = links;
        this.rulings = rulings;
        this.cases = cases;
        this.audit = audit;
    }

    Link rule(Ruling.Action action, Link link, String reason, Caller moderator) {
        ProblemType.CONFLICT.throwIf(
                link.isWiped(), "The link is " + link.status().spelling() + " and leads nowhere. Dismiss its case.");
        int changed = rulings.apply(action, List.of(link), link.withoutDestination(reason), moderator.subject());
        Link now = links.require(link.domain(), link.code());
        ProblemType.CONFLICT.throwIf(
                changed == 0 && !now.destinations().equals(link.destinations()),
                "The link's destination has just changed. Look at it again.");
        // An appeal stays in the queue while another takedown keeps the link down.
        boolean settled = action != Ruling.Action.RESTORE || !now.isTakenDown();
        if (settled && cases.close(List.of(link.name())) > 0 && changed == 0) {
            audit.add(moderator.subject(), "uphold", link.name().toString(), link.withoutDestination(reason));
        }
        return now;
    }

    void dismiss(Link link, String reason, Caller moderator) {
        if (cases.close(List.of(link.name())) > 0) {
            audit.add(moderator.subject(), "dismiss", link.name().toString(), link.withoutDestination(reason));
        }
    }
}
