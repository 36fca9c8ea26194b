package io.waymark.archive.format;

import io.waymark.archive.answer.Answer;
import io.waymark.core.input.InvalidInputException;
import io.waymark.core.link.Behaviour;
import io.waymark.tabular.CsvWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Lists each link that a target can't serve as the live service does, and notes what holds for all of them. */
public final class Differences implements Closeable {
    public static final String FILE = "differences.csv";

    /** How many links differ in one way. */
    public record Count(Difference kind, long links, String effect) {}

    private final Writer file;
    private final CsvWriter csv;
    private final Map<Difference, Long> counts = new EnumMap<>(Difference.class);
    private final List<String> notes = new ArrayList<>();
    private String firstDropped = "";

    public Differences(Path archive) throws IOException {
        file = Files.newBufferedWriter(archive.resolve(FILE));
        csv = new CsvWriter(file);
        csv.row("domain", "code", "difference", "effect");
    }

    void add(Answer link, Difference kind) {
        csv.row(link.domain(), link.code().spelling(), kind.spelling(), kind.effect());
        counts.merge(kind, 1L, Long::sum);
        if (kind.drops() && firstDropped.isEmpty()) {
            firstDropped = link.domain() + link.path();
        }
    }

    void addIf(boolean differs, Answer link, Difference kind) {
        if (differs) {
            add(link, kind);
        }
    }

    /** What a host that only looks paths up can't do for a link that leads on. */
    void addThoseOfAPlainList(Answer link, boolean forwardsQuery) {
        addIf(!link.caseSensitive() && Spellings.hasCase(link.code().spelling()), link, Difference.ONE_SPELLING);
        addIf(
                link.behaviour().forwardQuery() != forwardsQuery,
                link,
                forwardsQuery ? Difference.QUERY_ADDED : Difference.QUERY_LOST);
        addIf(link.ends(), link, Difference.OUTLIVES_EXPIRY);
    }

    void note(String forAllLinks) {
        notes.add(forAllLinks);
    }

    /** What no host that only looks paths up can do. */
    void noteThoseOfAPlainList() {
        note(
                "A code followed by punctuation or by + is an unknown link, and a domain's home and not-found destinations are not used.");
    }

    public List<Count> counts() {
        return counts.entrySet().stream()
                .map(count -> new Count(
                        count.getKey(), count.getValue(), count.getKey().effect()))
                .toList();
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    public void requireNoneDropped() {
        if (!firstDropped.isEmpty()) {
            String causes = counts().stream()
                    .filter(count -> count.kind().drops())
                    .map(count -> count.effect() + " Links: " + count.links() + ".")
                    .collect(Collectors.joining(" "));
            throw new InvalidInputException(
                    "allowDropped",
                    "Some links would stop working, " + firstDropped + " first. " + causes
                            + " Choose nginx or caddy, or pass --allow-dropped (allowDropped in the API) to write the rest and list these in "
                            + FILE + ".");
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** What no target can do. */
    public void addThoseOfEveryTarget(Answer link) {
        Behaviour behaviour = link.behaviour();
        addIf(
                link.outcome() == Answer.Outcome.CLOSED && behaviour.guardsItsDestination(),
                link,
                Difference.STAYS_CLOSED);
        addIf(link.startsLater(), link, Difference.NEVER_OPENS);
        addIf(
                link.leadsOn()
                        && !(behaviour.rules().isEmpty() && behaviour.split().isEmpty()),
                link,
                Difference.ONE_DESTINATION);
        addIf(link.ends() && behaviour.fallbackUrl() != null, link, Difference.NO_FALLBACK);
        addIf(link.leadsOn() && behaviour.forwardPath(), link, Difference.PATH_LOST);
        addIf(link.leadsOn() && behaviour.trackConversions(), link, Difference.NO_CLICK_TOKEN);
        addIf(
                link.leadsOn()
                        && link.behaviour().forwardQuery()
                        && link.behaviour().onQueryClash() != null,
                link,
                Difference.QUERY_CLASH);
    }
}
