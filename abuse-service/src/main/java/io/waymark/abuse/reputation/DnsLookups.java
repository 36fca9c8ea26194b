package io.waymark.abuse.reputation;

import com.google.common.base.Throwables;
import com.google.common.net.HostAndPort;
import io.waymark.core.policy.Policy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import org.xbill.DNS.ARecord;
import org.xbill.DNS.DClass;
import org.xbill.DNS.ExtendedResolver;
import org.xbill.DNS.Message;
import org.xbill.DNS.Name;
import org.xbill.DNS.Rcode;
import org.xbill.DNS.Resolver;
import org.xbill.DNS.Section;
import org.xbill.DNS.SimpleResolver;
import org.xbill.DNS.Type;

/** Asks DNS lists about domains. */
@Singleton
final class DnsLookups {
    private final ReputationSettings settings;
    private final Optional<HostAndPort> server;

    DnsLookups(ReputationSettings settings) {
        this.settings = settings;
        this.server = settings.resolver().map(HostAndPort::fromString);
    }

    /** A refusal can look just like "not listed", so a list's answers count only while it has its own test name. */
    Optional<Finding> faultOf(DnsList list) {
        Finding test = ask(list, list.testName());
        if (test.listing() != null) {
            return Optional.empty();
        }
        return Optional.of(
                test.fault() != null
                        ? test
                        : Finding.failed("The list doesn't have its own test name, so it is ignoring this resolver."));
    }

    Finding ask(DnsList list, String domain) {
        try {
            Name name = Name.fromString(
                    domain + "." + settings.zones().getOrDefault(Policy.spelling(list), list.zone()), Name.root);
            Message answer = resolver().send(Message.newQuery(org.xbill.DNS.Record.newRecord(name, Type.A, DClass.IN)));
            if (answer.getRcode() != Rcode.NOERROR && answer.getRcode() != Rcode.NXDOMAIN) {
                return Finding.failed("The resolver answered " + Rcode.string(answer.getRcode()) + ".");
            }
            return answer.getSection(Section.ANSWER).stream()
                    .filter(ARecord.class::isInstance)
                    .map(record -> list.read(((ARecord) record).getAddress()))
                    .min(Comparator.comparing(finding -> finding.listing() == null))
                    .orElse(Finding.CLEAN);
        } catch (IOException unanswered) {
            return Finding.failed("The query failed: "
                    + Throwables.getRootCause(unanswered).getClass().getSimpleName() + ".");
        }
    }

    private Resolver resolver() {
        Resolver resolver = server.isEmpty()
                ? new ExtendedResolver()
                : new SimpleResolver(new InetSocketAddress(
                        server.get().getHost(), server.get().getPortOrDefault(SimpleResolver.DEFAULT_PORT)));
        resolver.setTimeout(Duration.ofSeconds(3));
        return resolver;
    }
}
