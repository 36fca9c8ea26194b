package io.waymark.create.domain;

import static java.util.Objects.requireNonNull;

import io.waymark.core.input.Texts;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** What DNS says about a domain's TXT record, and a sentence that tells its owner. */
record Proof(Result result, String finding) {
    private static final int MOST_SHOWN = 5;

    enum Result {
        FOUND,
        MISSING,
        UNKNOWN
    }

    static Proof of(Domain domain, List<String> texts) {
        String token = requireNonNull(domain.token());
        if (texts.stream().map(String::strip).anyMatch(text -> text.equals(token) || text.equals("token=" + token))) {
            return new Proof(Result.FOUND, "");
        }
        String found = texts.stream()
                .sorted()
                .limit(MOST_SHOWN)
                .map(text -> "\"" + Texts.truncate(text, 80, "…") + "\"")
                .collect(Collectors.joining(", "));
        return new Proof(
                Result.MISSING, expected(domain) + "Found " + (texts.isEmpty() ? "no TXT record there" : found) + ".");
    }

    static Proof unknown(Domain domain, IOException failure) {
        return new Proof(Result.UNKNOWN, expected(domain) + "DNS failed: " + failure.getMessage() + ".");
    }

    private static String expected(Domain domain) {
        return "Expected a TXT record at " + domain.challengeName() + " with the value \"" + domain.token() + "\". ";
    }
}
