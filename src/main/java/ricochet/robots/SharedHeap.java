package ricochet.robots;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Lets the searches of one JVM share its heap, so that several hard positions at once don't run out of memory.
 *
 * <p>Room for one search of the largest size is always set aside. Searches claim the rest as they grow. When nothing is
 * left to claim, they take turns at the room that was set aside. The search whose turn it is never waits again, so
 * there is no deadlock. Waiting changes no result.
 */
final class SharedHeap {
    /** The share of the heap that searches may fill. The rest is for the program around them and for the collector. */
    private static final double SHARE = 0.6;

    static final SharedHeap OF_THIS_JVM =
            new SharedHeap((long) (SHARE * Runtime.getRuntime().maxMemory()));

    /** A search may hold this much without a claim, so a short search never waits. */
    static final long FREE_BYTES = 4 << 20;

    private static final long POLL_MILLIS = 5;

    private final long capacity;
    private final AtomicLong claimed = new AtomicLong();
    private final ReentrantLock turn = new ReentrantLock(true);

    SharedHeap(long capacity) {
        this.capacity = capacity;
    }

    /** The heap of which searches may fill so many bytes. */
    static long heapFor(long bytes) {
        return (long) (bytes / SHARE);
    }

    /** Opens an empty claim for a search that will never hold more than {@code mostBytes}. */
    Claim open(long mostBytes) {
        return new Claim(capacity - mostBytes);
    }

    /** One search's share of the heap. The thread that opens a claim must also use and close it. */
    final class Claim implements AutoCloseable {
        /** What all claims together may hold, beside the room that is set aside. */
        private final long limit;

        private long held;
        private boolean hasTurn;

        private Claim(long limit) {
            this.limit = limit;
        }

        /** Grows the claim to so many bytes if there is room now, and tells whether the search may hold them. */
        boolean tryGrowTo(long bytes) {
            long more = bytes - FREE_BYTES - held;
            if (more <= 0 || hasTurn) {
                return true;
            }
            long before = claimed.getAndUpdate(all -> all + more <= limit ? all + more : all);
            boolean fits = before + more <= limit;
            held += fits ? more : 0;
            return fits;
        }

        /**
         * Waits until the search may hold so many bytes.
         *
         * @param checkpoint is run while waiting, and may throw to end the search
         * @throws CancellationException if the thread is interrupted
         */
        void growTo(long bytes, Runnable checkpoint) {
            while (!tryGrowTo(bytes)) {
                checkpoint.run();
                try {
                    hasTurn = turn.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    throw new CancellationException("the search was stopped");
                }
                if (hasTurn) {
                    release();
                }
            }
        }

        @Override
        public void close() {
            release();
            if (hasTurn) {
                hasTurn = false;
                turn.unlock();
            }
        }

        private void release() {
            if (held > 0) {
                claimed.addAndGet(-held);
                held = 0;
            }
        }
    }
}
