package io.waymark.platform.admission;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private static final Duration LONG = Duration.ofMinutes(5);

    private record Request(String owner, FairQueue.Ticket ticket, CompletableFuture<Boolean> slot) {
        boolean runs() {
            return slot.getNow(false);
        }
    }

    private static List<Request> send(FairQueue queue, String owner, int count) {
        return Stream.generate(() -> queue.enter(owner).orElseThrow())
                .limit(count)
                .map(ticket -> new Request(owner, ticket, ticket.awaitSlot()))
                .toList();
    }

    @Test
    void threeGreedyOwnersLeaveASlotForAFourth() {
        FairQueue queue = new FairQueue(8, 4, 10, LONG);

        assertThat(Stream.of("a", "b", "c", "d")
                        .map(owner -> send(queue, owner, 10).stream()
                                .filter(Request::runs)
                                .count()))
                .containsExactly(4L, 2L, 1L, 1L);
    }

    @Test
    void ownersTakeTurnsHoweverLongOnesQueueIs() {
        FairQueue queue = new FairQueue(1, 1, 10, LONG);
        List<Request> flood = send(queue, "a", 10);
        Request other = send(queue, "b", 1).get(0);

        flood.get(0).ticket().close();
        flood.get(1).ticket().close();

        assertThat(other.runs()).isTrue();
        assertThat(flood.get(2).runs()).isFalse();
    }

    @Test
    void aFullQueueRefusesItsOwnerAlone() {
        FairQueue queue = new FairQueue(2, 1, 2, LONG);
        send(queue, "a", 3);

        assertThat(queue.enter("a")).isEmpty();
        assertThat(send(queue, "b", 1)).allMatch(Request::runs);
    }

    @Test
    void aRequestThatGaveUpTakesNoSlotWithIt() {
        FairQueue queue = new FairQueue(1, 1, 2, Duration.ofMillis(1));
        List<Request> requests = send(queue, "a", 2);

        assertThat(requests.get(1).slot().join()).isFalse();
        requests.forEach(request -> request.ticket().close());

        assertThat(send(queue, "a", 1)).allMatch(Request::runs);
    }

    @Test
    void inAnyOrderOfArrivalsAndEndsTheBoundsHoldAndNoOwnerIdlesBesideAFreeSlot() {
        Random random = new Random(15);
        FairQueue queue = new FairQueue(8, 4, 5_000, LONG);
        List<Request> open = new ArrayList<>();
        for (int step = 0; step < 3_000; step++) {
            if (open.size() <= random.nextInt(40)) {
                open.addAll(send(queue, "owner" + random.nextInt(1 + random.nextInt(6)), 1));
            } else {
                Request ended = open.remove(random.nextInt(open.size()));
                ended.ticket().close();
                ended.ticket().close();
            }
            List<String> running =
                    open.stream().filter(Request::runs).map(Request::owner).toList();
            assertThat(running).hasSizeLessThanOrEqualTo(8);
            for (Request request : open) {
                long held = running.stream().filter(request.owner()::equals).count();
                assertThat(held).isBetween(running.size() == 8 ? 0L : 1L, 4L);
            }
        }
    }
}
