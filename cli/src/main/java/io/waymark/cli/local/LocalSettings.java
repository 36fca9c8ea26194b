package io.waymark.cli.local;

import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpRanges;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.stack.installation.Shape;
import io.waymark.stack.process.Part;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The {@code WAYMARK_*} variables that the local stack runs with. */
record LocalSettings(Map<String, String> variables) {
    static final String HOME = "WAYMARK_HOME";
    static final String PORT = "WAYMARK_PORT";

    private static final String HOST = "WAYMARK_HTTP_HOST";
    private static final String TRUSTED_PROXIES = "WAYMARK_TRUSTED_PROXIES";
    private static final int LAST_PORT = 65_534;

    /** Variables that tell the command where to connect, or which servers to use, and mean nothing to a service. */
    private static final Set<String> OWN =
            Set.of(HOME, "WAYMARK_SERVERS", "WAYMARK_TEST_SERVERS", "WAYMARK_API_URL", "WAYMARK_TOKEN");

    static LocalSettings of(Map<String, String> environment) {
        Map<String, String> variables = new TreeMap<>(environment);
        variables
                .entrySet()
                .removeIf(variable -> !variable.getKey().startsWith("WAYMARK_")
                        || OWN.contains(variable.getKey())
                        || variable.getValue().isBlank());
        return new LocalSettings(variables);
    }

    /** Refuses what every service would refuse, before anything is started. */
    void check(Shape shape) {
        Plan.of(Policy.read(setting -> Optional.ofNullable(variables.get(setting.variable()))));
        port();
        trustsLoopback();
        // The console and this command reach the server on loopback.
        if (shape == Shape.ONE_PROCESS
                && !Set.of(Part.HOST, "0.0.0.0", "::").contains(variables.getOrDefault(HOST, Part.HOST))) {
            throw new InvalidInputException(
                    HOST, "Use 127.0.0.1 for this machine alone, or 0.0.0.0 or :: for all its addresses.");
        }
    }

    int port() {
        String text = variables.getOrDefault(PORT, "8080").strip();
        int port = text.matches("\\d{1,5}") ? Integer.parseInt(text) : 0;
        if (port < 1 || port > LAST_PORT) {
            throw new InvalidInputException(PORT, "'" + text + "' is not a port from 1 to " + LAST_PORT + ".");
        }
        return port;
    }

    /** Every client of the local stack is on loopback, so this decides whether X-Forwarded-For is believed. */
    boolean trustsLoopback() {
        String proxies = variables.get(TRUSTED_PROXIES);
        return proxies != null
                && IpRanges.parse(TRUSTED_PROXIES, List.of(proxies.split(",")))
                        .contains(InetAddress.getLoopbackAddress());
    }
}
