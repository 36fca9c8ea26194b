package io.waymark.abuse.reputation;

import java.net.InetAddress;
import java.util.Map;
import java.util.stream.Collectors;

/** The lists that mail filters ask about the domains in a message, and what their answers mean. */
public enum DnsList {
    SPAMHAUS("dbl.spamhaus.org", "dbltest.com"),
    SURBL("multi.surbl.org", "test.surbl.org"),
    URIBL("multi.uribl.com", "test.uribl.com");

    private static final Map<Integer, String> SPAMHAUS_CODES = Map.of(
            2,
            "spam",
            4,
            "phishing",
            5,
            "malware",
            6,
            "botnet",
            102,
            "abused for spam",
            103,
            "abused redirector",
            104,
            "abused for phishing",
            105,
            "abused for malware",
            106,
            "abused for a botnet");
    private static final Map<Integer, String> SURBL_BITS = Map.of(
            4, "disposable mail", 8, "phishing", 16, "malware", 32, "click tracker", 64, "abuse", 128, "cracked");
    private static final Map<Integer, String> URIBL_BITS = Map.of(2, "black", 4, "grey", 8, "red");

    private final String zone;
    private final String testName;

    DnsList(String zone, String testName) {
        this.zone = zone;
        this.testName = testName;
    }

    String zone() {
        return zone;
    }

    /** A name that the list always has. */
    String testName() {
        return testName;
    }

    /** Any address outside the list's own range is an error code, or a resolver that rewrites answers. */
    Finding read(InetAddress answer) {
        String address = answer.getHostAddress();
        int code = Byte.toUnsignedInt(answer.getAddress()[3]);
        boolean listing = this == SPAMHAUS
                ? address.startsWith("127.0.1.") && code != 255
                : address.startsWith("127.0.0.") && code > 1 && (code & 1) == 0;
        if (!listing) {
            return Finding.failed("The list refused the query with " + address
                    + ". Ask through a resolver of your own, or get an account.");
        }
        String meaning = switch (this) {
            case SPAMHAUS -> SPAMHAUS_CODES.getOrDefault(code, "");
            case SURBL -> bits(code, SURBL_BITS);
            case URIBL -> bits(code, URIBL_BITS);
        };
        return Finding.listed(meaning.isEmpty() ? "code " + address : meaning);
    }

    private static String bits(int code, Map<Integer, String> meanings) {
        return meanings.keySet().stream()
                .filter(bit -> (code & bit) != 0)
                .sorted()
                .map(meanings::get)
                .collect(Collectors.joining(", "));
    }
}
