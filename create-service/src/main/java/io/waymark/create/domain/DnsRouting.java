package io.waymark.create.domain;

import io.waymark.core.net.IpRanges;
import io.waymark.core.url.DomainName;
import io.waymark.platform.Site;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Whether a domain's DNS leads to this installation. An apex can't be an alias, so addresses count as well. */
@Singleton
final class DnsRouting {
    enum Place {
        HERE,
        ELSEWHERE,
        NOWHERE
    }

    private final Dns dns;
    private final String target;
    private final IpRanges ours;

    DnsRouting(Dns dns, OwnershipSettings settings, Site site) {
        this.dns = dns;
        this.target = settings.target().map(DomainName::normalize).orElse(site.defaultDomain());
        this.ours =
                IpRanges.parse("WAYMARK_DOMAINS_ADDRESSES", settings.addresses().orElse(List.of()));
    }

    /** The host name that a custom domain should point at. */
    String target() {
        return target;
    }

    Place of(String domain) throws IOException {
        Dns.Route route = dns.route(domain);
        if (route.aliases().contains(target)) {
            return Place.HERE;
        }
        if (route.addresses().isEmpty()) {
            return Place.NOWHERE;
        }
        Predicate<InetAddress> isOurs = ours.isEmpty() ? targetAddresses()::contains : ours::contains;
        return route.addresses().stream().anyMatch(isOurs) ? Place.HERE : Place.ELSEWHERE;
    }

    private Set<InetAddress> targetAddresses() throws IOException {
        Set<InetAddress> addresses = dns.route(target).addresses();
        if (addresses.isEmpty()) {
            throw new IOException("no address for " + target + " to compare with");
        }
        return addresses;
    }
}
