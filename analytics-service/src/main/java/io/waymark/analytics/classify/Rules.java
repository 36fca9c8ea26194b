package io.waymark.analytics.classify;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.hash.Hashing;
import io.waymark.core.agent.AgentRules;
import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One version of the rules, with what it has made of the user agents seen so far. */
final class Rules {
    private static final int CACHED_AGENTS = 30_000;

    /** Proofpoint, Mimecast and Barracuda; then Microsoft, whose network has people in it too. */
    private static final RuleFile BUILT_IN = RuleFile.parse("""
            mail-scanner asn 22843 26211 52129 30031 42427 15324
            mail-scanner asn 8075 without-language
            """);

    record Agent(Kind kind, Software software, long fingerprint) {}

    private final List<RuleFile.NetworkRule> networks;
    private final LoadingCache<String, Agent> agents;

    Rules(RuleFile own) {
        AgentRules agentRules = AgentRules.BUILT_IN.after(own.agents());
        networks = Stream.concat(own.networks().stream(), BUILT_IN.networks().stream())
                .toList();
        agents = Caffeine.newBuilder().maximumSize(CACHED_AGENTS).build(header -> read(header, agentRules));
    }

    Agent agent(String userAgent) {
        return requireNonNull(agents.get(userAgent));
    }

    /** @param network the truncated address */
    Kind kindOf(Click click, Agent agent, @Nullable InetAddress network, int asn) {
        // Thousands of people can share a scanner's address, so that alone makes nobody a machine.
        if (click.has(Click.SCANNING) && agent.kind() == Kind.SCRIPT) {
            return Kind.CODE_SCANNER;
        }
        if (agent.kind() != Kind.PERSON) {
            return agent.kind();
        }
        if (click.has(Click.HEAD)) {
            return Kind.HEAD;
        }
        if (click.has(Click.PREFETCH)) {
            return Kind.PREFETCH;
        }
        for (RuleFile.NetworkRule rule : networks) {
            if (rule.matches(click, network, asn)) {
                return rule.kind();
            }
        }
        return Kind.PERSON;
    }

    private static Agent read(String header, AgentRules rules) {
        String printable = header.replace('\0', ' ');
        Kind kind = rules.kindOf(printable);
        return new Agent(
                kind,
                kind == Kind.PERSON ? Software.of(printable) : Software.UNKNOWN,
                Hashing.farmHashFingerprint64().hashString(header, UTF_8).asLong());
    }
}
