package io.waymark.redirect.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.waymark.core.link.Behaviour;
import io.waymark.core.link.LinkKey;
import io.waymark.core.link.LinkStatus;
import io.waymark.core.link.ServedLink;
import io.waymark.core.policy.Plan;
import io.waymark.core.policy.Policy;
import io.waymark.mapping.Invalidation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/**
 * Runs the real lookup of two nodes against a simulated world, in seeded random orders of reads, edits, lost and late
 * invalidations, replica lag, write-backs and evictions. Each node's own clock is hours wrong.
 */
class RevocationSimulationTest {
    private static final Plan PLAN =
            Plan.of(Policy.fromEnvironment(Map.of("WAYMARK_POLICY_REVOCATION_DEADLINE", "5s")));
    private static final LinkKey KEY = new LinkKey("go.example", "a");

    @Test
    void noOldVersionIsServedPastTheDeadlineOrAfterTheNodeHeardOfTheChange() {
        int answers = 0;
        int oldAnswers = 0;
        for (int seed = 0; seed < 300; seed++) {
            World world = new World(seed, PLAN);
            world.run();

            assertThat(world.faults).as("seed %d", seed).isEmpty();
            answers += world.answers;
            oldAnswers += world.oldAnswers;
        }
        // The runs did serve from caches, and did lose invalidations.
        assertThat(oldAnswers).isBetween(1_000, answers / 2);
    }

    @Test
    void theSimulationCatchesNodesThatCacheForTooLong() {
        World world = new World(1, Plan.of(Policy.fromEnvironment(Map.of())));
        world.run();

        assertThat(world.faults).isNotEmpty();
    }

    private static final class World {
        private record Event(long at, Runnable action) {}

        final Random random;
        final List<Node> nodes;
        final PriorityQueue<Event> events = new PriorityQueue<>(Comparator.comparingLong(Event::at));
        final List<String> faults = new ArrayList<>();

        /** When each version was committed; the first is version 0. */
        final List<Long> commits = new ArrayList<>(List.of(0L));

        long time = 1_900_000_000_000L;
        long replicaTime = time;
        CacheEntry redis = CacheEntry.NONE;
        int answers;
        int oldAnswers;

        World(int seed, Plan plan) {
            random = new Random(seed);
            nodes = List.of(new Node(plan, 7_200_000), new Node(plan, -7_200_000));
        }

        void run() {
            for (int step = 0; step < 1_500; step++) {
                long until = time + random.nextInt(200);
                while (!events.isEmpty() && events.peek().at() <= until) {
                    time = events.peek().at();
                    events.remove().action().run();
                }
                time = until;
                Node node = nodes.get(random.nextInt(2));
                switch (random.nextInt(100)) {
                    case 0, 1 -> edit();
                    case 2 -> redis = CacheEntry.NONE;
                    case 3 ->
                        node.cache
                                .handle(Invalidation.of(List.of(new Invalidation.Changed(KEY, "a", 0))))
                                .await()
                                .indefinitely();
                    case 4, 5 -> replicaTime = Math.max(replicaTime, time - random.nextInt(3_000));
                    default -> node.visit();
                }
            }
        }

        void edit() {
            commits.add(++time);
            int version = commits.size() - 1;
            if (random.nextBoolean()) {
                redis = CacheEntry.NONE;
            }
            nodes.stream().filter(node -> random.nextBoolean()).forEach(node -> later(1_000, () -> node.hear(version)));
        }

        void later(int mostMillis, Runnable action) {
            events.add(new Event(time + random.nextInt(mostMillis), action));
        }

        CacheEntry rowsAt(long when) {
            long version = commits.stream().filter(commit -> commit <= when).count() - 1;
            long never = ServedLink.NEVER;
            return new CacheEntry(
                    when,
                    List.of(new ServedLink(
                            "a",
                            false,
                            version,
                            LinkStatus.ACTIVE,
                            "https://example.com/",
                            never,
                            never,
                            Behaviour.basic(false),
                            false,
                            false,
                            never,
                            true,
                            "user:1",
                            null,
                            false,
                            null)));
        }

        /** Reads now, and answers later. */
        LinkSource source(int mostMillis, Supplier<CacheEntry> read, Consumer<CacheEntry> write) {
            return new LinkSource() {
                @Override
                public Future<CacheEntry> read(LinkKey key) {
                    CacheEntry rows = read.get();
                    Promise<CacheEntry> answer = Promise.promise();
                    later(mostMillis, () -> answer.complete(rows));
                    return answer.future();
                }

                @Override
                public boolean isUp() {
                    return true;
                }

                @Override
                public void offer(LinkKey key, CacheEntry rows) {
                    later(8_000, () -> write.accept(rows));
                }
            };
        }

        final class Node {
            final DatabaseClock clock;
            final LinkCache cache;
            final Lookup lookup;
            int heard;

            Node(Plan plan, long skew) {
                clock = new DatabaseClock(() -> time - skew * 3, time + skew);
                clock.sample(clock.monotonic(), time);
                cache = new LinkCache(clock, 1 << 20);
                List<LinkSource> shortcuts = List.of(
                        source(150, () -> redis, rows -> redis = rows),
                        source(150, () -> rowsAt(replicaTime), rows -> {}));
                lookup = new Lookup(cache, clock, shortcuts, source(1_000, () -> rowsAt(time), rows -> {}), plan, 100);
            }

            void hear(int version) {
                heard = Math.max(heard, version);
                cache.handle(Invalidation.of(List.of(new Invalidation.Changed(KEY, "a", version))))
                        .await()
                        .indefinitely();
            }

            void visit() {
                int heardBefore = heard;
                Found held = lookup.inMemory(KEY, "a", clock.now());
                Future<Optional<Found>> found =
                        held == null ? lookup.find(KEY, "a") : Future.succeededFuture(Optional.of(held));
                found.onComplete(result ->
                        check((int) result.result().orElseThrow().link().version(), heardBefore));
            }

            void check(int version, int heardBefore) {
                answers++;
                if (version < heardBefore) {
                    faults.add("version " + version + " was served after " + heardBefore + " was heard of");
                }
                if (version + 1 < commits.size()) {
                    oldAnswers++;
                    long late = time - commits.get(version + 1);
                    if (late > PLAN.serverShare().toMillis()) {
                        faults.add("version " + version + " was served " + late + " ms after the next");
                    }
                }
            }
        }
    }
}
