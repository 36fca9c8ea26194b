package io.waymark.core.net;

import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** IP addresses as text. Nothing here asks DNS. */
public final class IpAddresses {
    private static final int LONGEST_LITERAL = 45;

    private static final IpRanges GLOBAL_UNICAST = IpRanges.parse("", List.of("2000::/3"));
    private static final IpRanges SPECIAL = IpRanges.parse(
            "",
            List.of(
                    "0.0.0.0/8",
                    "10.0.0.0/8",
                    "100.64.0.0/10",
                    "127.0.0.0/8",
                    "169.254.0.0/16",
                    "172.16.0.0/12",
                    "192.0.0.0/24",
                    "192.0.2.0/24",
                    "192.88.99.0/24",
                    "192.168.0.0/16",
                    "198.18.0.0/15",
                    "198.51.100.0/24",
                    "203.0.113.0/24",
                    "224.0.0.0/3",
                    "2001::/23",
                    "2001:db8::/32",
                    "2002::/16",
                    "3fff::/20"));

    private IpAddresses() {}

    /** The address that the text spells, or null. An IPv4-mapped address comes back as IPv4. */
    public static @Nullable InetAddress parse(String text) {
        // A zone names an interface of some other machine.
        int zone = text.indexOf('%');
        String literal = zone < 0 ? text : text.substring(0, zone);
        if (literal.length() > LONGEST_LITERAL) {
            return null;
        }
        try {
            return InetAddresses.forString(literal);
        } catch (IllegalArgumentException notAnAddress) {
            return null;
        }
    }

    public static String format(InetAddress address) {
        return InetAddresses.toAddrString(address);
    }

    /** What counts as one source for limits: an IPv4 address, or the /64 that one IPv6 subscriber gets. */
    public static InetAddress source(InetAddress address) {
        return address instanceof Inet4Address ? address : masked(address, 64);
    }

    /** What may be stored of an address: its /24 or /48. */
    public static InetAddress truncated(InetAddress address) {
        return masked(address, address instanceof Inet4Address ? 24 : 48);
    }

    /** Whether the address can't be a visitor's on the internet: loopback, link-local, RFC 1918, RFC 6598 or ULA. */
    public static boolean isPrivate(InetAddress address) {
        byte[] bytes = address.getAddress();
        boolean carrierOrUniqueLocal =
                bytes.length == 4 ? bytes[0] == 100 && (bytes[1] & 0xC0) == 0x40 : (bytes[0] & 0xFE) == 0xFC;
        return carrierOrUniqueLocal
                || address.isLoopbackAddress()
                || address.isSiteLocalAddress()
                || address.isLinkLocalAddress();
    }

    /** Whether it is in none of IANA's special-purpose ranges. Those that carry an IPv4 address inside count as special. */
    public static boolean isGloballyRoutable(InetAddress address) {
        return (address instanceof Inet4Address || GLOBAL_UNICAST.contains(address)) && !SPECIAL.contains(address);
    }

    static InetAddress masked(InetAddress address, int prefixLength) {
        byte[] bytes = address.getAddress();
        for (int i = prefixLength / 8; i < bytes.length; i++) {
            bytes[i] = (byte) (bytes[i] & (0xFF00 >> Math.max(0, prefixLength - i * 8)));
        }
        try {
            return InetAddress.getByAddress(bytes);
        } catch (UnknownHostException wrongLength) {
            throw new IllegalStateException(wrongLength);
        }
    }
}
