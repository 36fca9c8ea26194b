package io.waymark.core.routing;

import java.util.ArrayList;
import java.util.List;

/** Reads {@code Accept-Language}. Browsers append fallbacks that the person never chose, so low weights don't count. */
public final class Languages {
    private static final double LEAST_WEIGHT = 0.9;
    private static final int MOST_READ = 16;

    private Languages() {}

    /** The first choice, and any with a weight of 0.9 or more. The JDK's parser takes microseconds, and refuses a whole header for one fault. */
    public static List<String> preferredIn(String header) {
        List<String> preferred = new ArrayList<>(4);
        String first = null;
        double highest = 0;
        for (int start = 0, read = 0; start < header.length() && read < MOST_READ; read++) {
            int comma = header.indexOf(',', start);
            String entry = header.substring(start, comma < 0 ? header.length() : comma);
            start += entry.length() + 1;
            int parameter = entry.indexOf(';');
            String tag = (parameter < 0 ? entry : entry.substring(0, parameter)).strip();
            double weight = parameter < 0
                    ? 1
                    : weightIn(entry.substring(entry.indexOf('=') + 1).strip());
            if (tag.isEmpty()) {
                continue;
            }
            if (weight >= LEAST_WEIGHT) {
                preferred.add(tag);
            } else if (weight > highest) {
                first = tag;
                highest = weight;
            }
        }
        return preferred.isEmpty() && first != null ? List.of(first) : preferred;
    }

    /** {@code de} covers {@code de-AT}, but not the other way round. */
    static boolean covers(String range, String tag) {
        return tag.regionMatches(true, 0, range, 0, range.length())
                && (tag.length() == range.length() || tag.charAt(range.length()) == '-');
    }

    private static double weightIn(String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException malformed) {
            return 0;
        }
    }
}
