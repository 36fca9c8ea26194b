package io.waymark.create.importing;

import io.waymark.api.access.Caller;
import io.waymark.contract.access.Permission;
import io.waymark.contract.problem.ProblemException;
import io.waymark.core.code.ReservedWords;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.url.DomainName;
import io.waymark.create.domain.ShortDomains;
import io.waymark.tabular.links.Address;
import io.waymark.tabular.links.Cells;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which domains one import may write to, and which codes it may bring there. Each domain is asked about once. */
final class TargetDomains {
    private static final int MOST_DOMAINS = 1_000;
    private static final Set<String> ANSWERED_BY_US = Set.of("robots.txt", "favicon.ico");

    private record Verdict(boolean own, @Nullable String refusal) {}

    private final ShortDomains domains;
    private final ReservedWords reserved;
    private final Caller caller;
    private final String fallback;
    private final boolean forced;
    private final Map<String, Verdict> verdicts = new HashMap<>();

    /** Refuses the whole import if {@code forEveryRow} is not the caller's to use. */
    TargetDomains(ShortDomains domains, ReservedWords reserved, Caller caller, @Nullable String forEveryRow) {
        this.domains = domains;
        this.reserved = reserved;
        this.caller = caller;
        this.fallback = domains.usableBy(caller, forEveryRow).await().indefinitely();
        this.forced = forEveryRow != null;
    }

    /** The normalized domain that the address goes to. */
    String admit(Address address) {
        String written = address.domain();
        String domain = forced || written == null ? fallback : DomainName.normalize(written);
        if (!verdicts.containsKey(domain) && verdicts.size() >= MOST_DOMAINS) {
            throw new InvalidInputException("domain", "One import can name 1,000 domains at most.");
        }
        Verdict verdict = verdicts.computeIfAbsent(domain, this::judge);
        if (verdict.refusal() != null) {
            throw new InvalidInputException("domain", verdict.refusal());
        }
        // A word such as "login" is already in print on one's own domain. On a shared one it would pass for ours.
        String code = address.code().folded();
        if (ANSWERED_BY_US.contains(code) || (!verdict.own() && reserved.contains(code))) {
            throw Cells.invalid("code", address.code().spelling(), "is a reserved word on " + domain + ".");
        }
        return domain;
    }

    private Verdict judge(String domain) {
        try {
            domains.usableBy(caller, domain).await().indefinitely();
            return new Verdict(
                    caller.may(Permission.OPERATE)
                            || domains.belongsTo(caller, domain).await().indefinitely(),
                    null);
        } catch (ProblemException refused) {
            return new Verdict(false, refused.problem().detail() + " The option domain puts every row on another one.");
        }
    }
}
