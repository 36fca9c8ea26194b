package io.waymark.core.net;

import java.net.InetAddress;

/** Finds the visitor behind proxies. Only what a trusted proxy appended is believed, so the list is read from the right. */
public final class ForwardedFor {
    private static final int MOST_HOPS = 16;

    private ForwardedFor() {}

    /**
     * The first hop from the right that is not trusted. If a trusted hop passed on something unreadable, it is that hop.
     *
     * @param list every {@code X-Forwarded-For} line of the request, joined by commas
     */
    public static InetAddress visitor(InetAddress peer, String list, IpRanges trusted) {
        InetAddress hop = peer;
        int end = list.length();
        for (int hops = 0; hops < MOST_HOPS && end > 0 && trusted.contains(hop); hops++) {
            int comma = list.lastIndexOf(',', end - 1);
            InetAddress before =
                    IpAddresses.parse(withoutPort(list.substring(comma + 1, end).strip()));
            if (before == null) {
                break;
            }
            hop = before;
            end = comma;
        }
        return hop;
    }

    /** Some load balancers write {@code 192.0.2.1:443} or {@code [2001:db8::1]:443}. */
    private static String withoutPort(String entry) {
        if (entry.startsWith("[") && entry.indexOf(']') > 0) {
            return entry.substring(1, entry.indexOf(']'));
        }
        int colon = entry.indexOf(':');
        return colon > 0 && colon == entry.lastIndexOf(':') ? entry.substring(0, colon) : entry;
    }
}
