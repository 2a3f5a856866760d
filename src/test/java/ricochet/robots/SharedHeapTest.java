package ricochet.robots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import ricochet.core.Cell;

@Timeout(60)
class SharedHeapTest {
    private static final long MB = 1 << 20;
    private static final int MAX_STATES = 600_000;

    /** Its search reaches the limit, and by then holds more than is free. */
    private static final Position HARD = Position.builder(30, 30)
            .build(List.of(new Cell(0, 0), new Cell(0, 29), new Cell(29, 0), new Cell(29, 29)), new Cell(14, 14));

    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Every search that needs a claim must wait for its turn. */
    private final SharedHeap tiny = new SharedHeap(0);

    @AfterEach
    void endThreads() {
        threads.shutdownNow();
    }

    @Test
    void claimsShareWhatIsNotSetAsideAndGiveItBack() {
        SharedHeap heap = new SharedHeap(100 * MB);
        try (SharedHeap.Claim first = heap.open(60 * MB)) {
            try (SharedHeap.Claim second = heap.open(60 * MB)) {
                assertThat(second.tryGrowTo(SharedHeap.FREE_BYTES + 30 * MB)).isTrue();
                assertThat(first.tryGrowTo(SharedHeap.FREE_BYTES + 11 * MB)).isFalse();
                assertThat(first.tryGrowTo(SharedHeap.FREE_BYTES + 10 * MB)).isTrue();
            }
            assertThat(first.tryGrowTo(SharedHeap.FREE_BYTES + 40 * MB)).isTrue();
        }
    }

    @Test
    void searchesThatTakeTurnsGiveTheSameResults() throws Exception {
        PositionSolution alone = new PositionSolver(MAX_STATES).solve(HARD);
        Callable<PositionSolution> search = () -> solve(HARD, () -> false);

        for (Future<PositionSolution> outcome : threads.invokeAll(Collections.nCopies(4, search))) {
            assertThat(outcome.get()).isEqualTo(alone);
        }
    }

    @Test
    void whileAnotherHasTheTurnAShortSearchEndsAndALongOneWaitsAndCanBeStopped() throws Exception {
        int[] batches = {0};
        solve(HARD, () -> ++batches[0] < 0);

        try (SharedHeap.Claim other = tiny.open(0)) {
            other.growTo(100 * MB, () -> {});

            assertThat(threads.submit(() -> solve(PositionTest.EXAMPLE, () -> false))
                            .get()
                            .moves())
                    .isEqualTo(2);
            // Only a search that waits is asked more often than it has batches.
            int[] asked = {0};
            Future<PositionSolution> waiting = threads.submit(() -> solve(HARD, () -> ++asked[0] > batches[0]));
            assertThatThrownBy(waiting::get).hasCauseInstanceOf(CancellationException.class);
        }
    }

    @Test
    void anInterruptEndsTheWait() throws Exception {
        CountDownLatch waits = new CountDownLatch(1);
        try (SharedHeap.Claim other = tiny.open(0)) {
            other.growTo(100 * MB, () -> {});
            Future<?> waiting = threads.submit(() -> tiny.open(0).growTo(100 * MB, waits::countDown));
            waits.await();
            threads.shutdownNow();

            assertThatThrownBy(waiting::get).hasCauseInstanceOf(CancellationException.class);
        }
    }

    private PositionSolution solve(Position position, BooleanSupplier cancelled) {
        return new PositionSolver(MAX_STATES)
                .solve(
                        position,
                        Integer.MAX_VALUE,
                        () -> {
                            if (cancelled.getAsBoolean()) {
                                throw new CancellationException();
                            }
                        },
                        tiny);
    }
}
