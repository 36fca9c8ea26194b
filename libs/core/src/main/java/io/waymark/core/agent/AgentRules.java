package io.waymark.core.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells people from machines by the User-Agent header alone. A verdict tries many patterns, so callers cache it. */
public final class AgentRules {
    public static final AgentRules BUILT_IN = builtIn();

    /** The pattern is looked for anywhere in the header, which is in lower case by then. */
    public record Rule(Kind kind, Pattern pattern) {}

    private final List<Rule> rules;

    private AgentRules(List<Rule> rules) {
        this.rules = rules;
    }

    /** These rules, with others that are tried first. */
    public AgentRules after(List<Rule> first) {
        return new AgentRules(Stream.concat(first.stream(), rules.stream()).toList());
    }

    public Kind kindOf(String userAgent) {
        String header = userAgent.strip().toLowerCase(Locale.ROOT);
        return rules.stream()
                .filter(rule -> rule.pattern().matcher(header).find())
                .map(Rule::kind)
                .findFirst()
                .orElse(Kind.SCRIPT);
    }

    private static AgentRules builtIn() {
        try {
            return new AgentRules(
                    Resources.readLines(Resources.getResource(AgentRules.class, "agent-rules.txt"), UTF_8).stream()
                            .filter(line -> !line.isBlank() && !line.startsWith("#"))
                            .map(line -> line.split("\\s+", 2))
                            .map(parts -> new Rule(Kind.parse(parts[0]), Pattern.compile(parts[1])))
                            .toList());
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
