package io.waymark.core.net;

import io.waymark.core.input.InvalidInputException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A set of addresses and CIDR ranges. A check costs one hash lookup for each prefix length in use. */
public final class IpRanges {
    public static final IpRanges NONE = new IpRanges(Map.of());

    private final Map<Integer, Set<InetAddress>> networksByLength;

    private IpRanges(Map<Integer, Set<InetAddress>> networksByLength) {
        this.networksByLength = networksByLength;
    }

    /** Reads entries such as {@code 10.0.0.0/8} or {@code ::1}; {@code field} names their origin in an error. */
    public static IpRanges parse(String field, Collection<String> entries) {
        Map<Integer, Set<InetAddress>> networks = new HashMap<>();
        for (String entry : entries) {
            String[] parts = entry.strip().split("/", 2);
            InetAddress address = IpAddresses.parse(parts[0]);
            int bits = address instanceof Inet4Address ? 32 : 128;
            int length = parts.length == 1 ? bits : parts[1].matches("\\d{1,3}") ? Integer.parseInt(parts[1]) : -1;
            if (address == null || length < 0 || length > bits) {
                throw new InvalidInputException(
                        field, "'" + entry + "' is not an IP address or a CIDR range such as 10.0.0.0/8.");
            }
            networks.computeIfAbsent(length, unused -> new HashSet<>()).add(IpAddresses.masked(address, length));
        }
        return new IpRanges(networks);
    }

    public boolean isEmpty() {
        return networksByLength.isEmpty();
    }

    public boolean contains(InetAddress address) {
        for (Map.Entry<Integer, Set<InetAddress>> networks : networksByLength.entrySet()) {
            if (networks.getValue().contains(IpAddresses.masked(address, networks.getKey()))) {
                return true;
            }
        }
        return false;
    }
}
