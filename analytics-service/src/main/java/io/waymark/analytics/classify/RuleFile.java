package io.waymark.analytics.classify;

import io.waymark.core.agent.AgentRules;
import io.waymark.core.agent.Kind;
import io.waymark.core.click.Click;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.net.IpRanges;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rules as an operator writes them, one a line: a kind, then "agent", "asn" or "network", then what to match. */
record RuleFile(List<AgentRules.Rule> agents, List<NetworkRule> networks) {
    private static final String WITHOUT_LANGUAGE = "without-language";

    /** @param withoutLanguage it applies only to requests with no {@code Accept-Language}, which browsers always send */
    record NetworkRule(Kind kind, Set<Integer> asns, IpRanges ranges, boolean withoutLanguage) {
        boolean matches(Click click, @Nullable InetAddress network, int asn) {
            return (!withoutLanguage || click.has(Click.NO_ACCEPT_LANGUAGE))
                    && (asns.contains(asn) || (network != null && ranges.contains(network)));
        }
    }

    static RuleFile parse(String text) {
        RuleFile file = new RuleFile(new ArrayList<>(), new ArrayList<>());
        List<String> lines =
                text.replace("\uFEFF", "").lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
                    file.add(lines.get(i).split("\\s+", 3));
                }
            } catch (InvalidInputException | IllegalArgumentException wrong) {
                throw new InvalidInputException("rules", "Line " + (i + 1) + ": " + wrong.getMessage());
            }
        }
        return file;
    }

    private void add(String[] parts) {
        if (parts.length < 3) {
            throw new IllegalArgumentException("A rule is a kind, then agent, asn or network, then what to match.");
        }
        Kind kind = Kind.parse(parts[0].toLowerCase(Locale.ROOT));
        List<String> values =
                new ArrayList<>(List.of(parts[2].toLowerCase(Locale.ROOT).split("[\\s,]+")));
        boolean withoutLanguage = values.remove(WITHOUT_LANGUAGE);
        switch (parts[1].toLowerCase(Locale.ROOT)) {
            case "agent" -> agents.add(new AgentRules.Rule(kind, Pattern.compile(parts[2], Pattern.CASE_INSENSITIVE)));
            case "asn" -> networks.add(new NetworkRule(kind, asns(values), IpRanges.NONE, withoutLanguage));
            case "network" -> networks.add(new NetworkRule(kind, Set.of(), ranges(values), withoutLanguage));
            default -> throw new IllegalArgumentException("'" + parts[1] + "' is not agent, asn or network.");
        }
    }

    private static Set<Integer> asns(List<String> values) {
        Set<Integer> numbers = new HashSet<>();
        for (String value : values) {
            if (!value.matches("(as)?[1-9]\\d{0,9}")) {
                throw new IllegalArgumentException("'" + value + "' is not an AS number such as 64496.");
            }
            numbers.add(Integer.parseUnsignedInt(value.replace("as", "")));
        }
        return numbers;
    }

    /** Rules see truncated addresses only, so that a recount decides as the first count did. */
    private static IpRanges ranges(List<String> values) {
        IpRanges ranges = IpRanges.parse("rules", values);
        for (String value : values) {
            int narrowest = value.contains(":") ? 48 : 24;
            if (!value.contains("/") || Integer.parseInt(value.substring(value.indexOf('/') + 1)) > narrowest) {
                throw new IllegalArgumentException("'" + value + "' is narrower than the /" + narrowest
                        + " that is kept of an address. Widen it to that.");
            }
        }
        return ranges;
    }
}
