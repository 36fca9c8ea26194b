package io.waymark.contract.problem;

import com.fasterxml.jackson.core.type.TypeReference;
import com.google.common.base.Splitter;
import io.waymark.contract.http.ContractJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Why a request was refused, for programs and translators. {@code reasons.json} gives each of the API's sentences a name that
 * never changes, with {@code {}} for each value. The sentence is the key because many are also stored, or passed between
 * services, as plain text.
 */
public record Reason(String name, List<String> values) {
    private record Sentence(String name, List<String> words) {}

    /** The most exact first. */
    private static final List<Sentence> KNOWN = sentences().entrySet().stream()
            .sorted(Comparator.comparingInt(
                    each -> -each.getValue().replace("{}", "").length()))
            .map(each -> new Sentence(each.getKey(), Splitter.on("{}").splitToList(each.getValue())))
            .toList();

    public static Map<String, String> sentences() {
        try (InputStream json = Reason.class.getResourceAsStream("reasons.json")) {
            return ContractJson.MAPPER.readValue(json, new TypeReference<Map<String, String>>() {});
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Optional<Reason> of(String text) {
        return KNOWN.stream()
                .flatMap(sentence -> match(sentence, text).stream())
                .findFirst();
    }

    private static Optional<Reason> match(Sentence sentence, String text) {
        List<String> words = sentence.words();
        String last = words.get(words.size() - 1);
        if (!text.startsWith(words.get(0)) || !text.endsWith(last)) {
            return Optional.empty();
        }
        List<String> values = new ArrayList<>();
        int from = words.get(0).length();
        for (int i = 1; i < words.size(); i++) {
            int to = i == words.size() - 1 ? text.length() - last.length() : text.indexOf(words.get(i), from);
            if (to < from) {
                return Optional.empty();
            }
            values.add(text.substring(from, to));
            from = to + words.get(i).length();
        }
        return from == text.length() ? Optional.of(new Reason(sentence.name(), values)) : Optional.empty();
    }
}
