package io.waymark.core.url;

import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** IP addresses in every spelling that browsers accept, such as {@code 0x7f.1} and {@code 2130706433}. */
final class NumericHosts {
    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
    private static final Pattern IPV6 = Pattern.compile("\\[[0-9a-fA-F]*:[0-9a-fA-F:.]+]");
    private static final long INVALID = -1;
    private static final long TOO_LARGE = 1L << 32;

    private NumericHosts() {}

    static boolean endsInNumber(String host) {
        int end = host.endsWith(".") ? host.length() - 1 : host.length();
        int start = host.lastIndexOf('.', end - 1) + 1;
        if (start >= end || !DIGITS.matches(host.charAt(start))) {
            return false;
        }
        String last = host.substring(start, end);
        return DIGITS.matchesAllOf(last) || number(last) != INVALID;
    }

    static @Nullable String ipv4(String host) {
        String[] parts = (host.endsWith(".") ? host.substring(0, host.length() - 1) : host).split("\\.", -1);
        if (parts.length > 4) {
            return null;
        }
        long address = 0;
        for (int i = 0; i < parts.length; i++) {
            // The last part fills all the bytes that are left.
            int bits = i == parts.length - 1 ? 32 - 8 * i : 8;
            long value = number(parts[i]);
            if (value == INVALID || value >= 1L << bits) {
                return null;
            }
            address = address << bits | value;
        }
        return InetAddresses.fromInteger((int) address).getHostAddress();
    }

    static @Nullable String ipv6(String bracketed) {
        if (!IPV6.matcher(bracketed).matches()) {
            return null;
        }
        String text = bracketed.substring(1, bracketed.length() - 1);
        if (!InetAddresses.isInetAddress(text)) {
            return null;
        }
        InetAddress address = InetAddresses.forString(text);
        if (address instanceof Inet4Address) {
            // Java unwraps an IPv4-mapped address. Browsers keep it, in hexadecimal.
            int bits = InetAddresses.coerceToInteger(address);
            return "[::ffff:%x:%x]".formatted(bits >>> 16, bits & 0xFFFF);
        }
        return InetAddresses.toUriString(address);
    }

    private static long number(String part) {
        if (part.isEmpty()) {
            return INVALID;
        }
        int radix = part.startsWith("0x") ? 16 : part.startsWith("0") ? 8 : 10;
        long value = 0;
        for (int i = radix == 16 ? 2 : 0; i < part.length(); i++) {
            int digit = Character.digit(part.charAt(i), radix);
            if (digit < 0) {
                return INVALID;
            }
            value = Math.min(value * radix + digit, TOO_LARGE);
        }
        return value;
    }
}
