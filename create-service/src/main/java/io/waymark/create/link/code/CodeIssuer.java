package io.waymark.create.link.code;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import io.waymark.contract.problem.ProblemType;
import io.waymark.core.code.ReservedWords;
import io.waymark.core.code.ShortCode;
import io.waymark.core.link.Link;
import io.waymark.core.policy.Plan;
import io.waymark.create.link.InsertScope;
import io.waymark.create.link.Insertion;
import io.waymark.create.storage.Keyring;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives links their codes: insert, and draw again for those that collide. It never looks first. */
@Singleton
@Startup
public final class CodeIssuer {
    /** Collisions make codes grow, so even a full code space is left behind in a few rounds. */
    private static final int MOST_ROUNDS = 40;

    private final CodeSource source;
    private final CodeLength length;
    private final ReservedWords reserved;
    private final Counter drawn;
    private final Counter collided;

    CodeIssuer(Plan plan, CodeSettings settings, CodeLength length, Keyring keyring, MeterRegistry metrics) {
        this.source = switch (plan.policy().codeStrategy()) {
            case RANDOM, HASH -> new RandomCodes();
            case ENCRYPTED_COUNTER -> CounterCodes.encrypted(keyring.key("encrypted counter"));
            case COUNTER -> CounterCodes.plain();
            case POOL -> new PooledCodes(metrics);
        };
        this.length = length;
        this.reserved = ReservedWords.with(settings.reserved().orElse(List.of()));
        this.drawn = metrics.counter("waymark.codes.drawn");
        this.collided = metrics.counter("waymark.codes.collisions");
    }

    public ReservedWords reserved() {
        return reserved;
    }

    /**
     * Inserts the links, and answers in order. One that ignores case has a chosen code, and is left out if that is taken.
     * Any other is always inserted: with the code that it has, if it has one and that is free, or else with a drawn one.
     */
    public Uni<List<Optional<Link>>> issue(InsertScope scope, List<Link> links) {
        return round(scope, links, links.size(), 1)
                .call(placed -> keepLength(scope, placed))
                .map(placed -> placed.stream().map(Insertion::made).toList());
    }

    private Uni<List<Insertion>> round(InsertScope scope, List<Link> links, int total, int round) {
        if (links.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        if (round > MOST_ROUNDS) {
            throw ProblemType.UNAVAILABLE
                    .with("No free code was found. Try again.")
                    .retryAfter(Duration.ofSeconds(1));
        }
        int symbols = length.forAnother(total, scope.workspaceState());
        return draw(scope, (int) links.stream().filter(this::needsCode).count(), symbols)
                .map(codes -> withCodes(links, codes.iterator()))
                .chain(scope::place)
                .chain(placed -> {
                    List<Link> again = collisions(links, placed, symbols);
                    return round(scope, again, total, round + 1)
                            .map(retried -> merge(links, placed, retried.iterator()));
                });
    }

    private boolean needsCode(Link link) {
        return link.caseSensitive() && (link.code().isEmpty() || reserved.contains(link.code()));
    }

    private Uni<List<String>> draw(InsertScope scope, int count, int symbols) {
        if (count == 0) {
            return Uni.createFrom().item(List.of());
        }
        return source.draw(scope.tx(), count, symbols)
                .map(codes ->
                        codes.stream().filter(code -> !reserved.contains(code)).toList())
                .chain(allowed -> draw(scope, count - allowed.size(), symbols)
                        .map(more ->
                                Stream.concat(allowed.stream(), more.stream()).toList()));
    }

    private List<Link> withCodes(List<Link> links, Iterator<String> codes) {
        List<Link> coded = new ArrayList<>(links.size());
        for (Link link : links) {
            coded.add(needsCode(link) ? link.withCode(ShortCode.of(codes.next()), true) : link);
        }
        return coded;
    }

    /** The links whose generated codes were taken, without those codes. */
    private List<Link> collisions(List<Link> links, List<Insertion> placed, int symbols) {
        List<Link> again = IntStream.range(0, links.size())
                .filter(i -> isCollision(links.get(i), placed.get(i)))
                .mapToObj(i -> links.get(i).withCode(new ShortCode("", ""), true))
                .toList();
        int draws = (int) links.stream().filter(Link::caseSensitive).count();
        drawn.increment(draws);
        collided.increment(again.size());
        length.observe(symbols, draws, again.size());
        return again;
    }

    private static List<Insertion> merge(List<Link> links, List<Insertion> placed, Iterator<Insertion> retried) {
        List<Insertion> merged = new ArrayList<>(links.size());
        for (int i = 0; i < links.size(); i++) {
            merged.add(isCollision(links.get(i), placed.get(i)) ? retried.next() : placed.get(i));
        }
        return merged;
    }

    private static boolean isCollision(Link link, Insertion insertion) {
        return link.caseSensitive() && !insertion.inserted();
    }

    private Uni<Void> keepLength(InsertScope scope, List<Insertion> placed) {
        OptionalInt longest = placed.stream()
                .filter(insertion -> insertion.inserted() && insertion.link().caseSensitive())
                .mapToInt(insertion -> insertion.link().code().length())
                .max();
        return longest.isPresent()
                ? length.keep(scope, longest.getAsInt())
                : Uni.createFrom().voidItem();
    }
}
