package ricochet.job.generate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.game.Game;
import ricochet.game.generate.Request;
import scala.Tuple2;

/**
 * Sorts candidates across tasks. No two have the same key, so the files, read in name order, hold one sequence however
 * many there are.
 */
final class Sorting {
    private Sorting() {}

    /** A place says nothing of its board, so the first rows of a split are a fair sample. */
    static JavaRDD<byte[]> atRandom(JavaRDD<byte[]> candidates, Request request, int tasks) {
        RandomOrder order = new RandomOrder(request, tasks);
        return candidates
                .mapToPair(candidate -> new Tuple2<byte[], @Nullable Void>(candidate, null))
                .repartitionAndSortWithinPartitions(order, order)
                .keys();
    }

    static JavaRDD<byte[]> byMoves(JavaRDD<byte[]> candidates, Request request, Game game, int tasks) {
        return candidates
                .mapPartitionsToPair(part -> {
                    Function<byte[], Entry> solver = Entry.solver(game);
                    return StreamSupport.stream(Spliterators.spliteratorUnknownSize(part, Spliterator.ORDERED), false)
                            .map(candidate -> new Tuple2<>(
                                    rank(solver.apply(candidate), request.place(Candidate.id(candidate))), candidate))
                            .iterator();
                })
                .sortByKey((Comparator<long[]> & Serializable) Arrays::compare, true, tasks)
                .values();
    }

    private static long[] rank(Entry entry, long place) {
        // The bits of doubles that are not negative are in the order of their values.
        return new long[] {
            Objects.requireNonNull(entry.finding().moves()), Double.doubleToLongBits(entry.difficulty()), place
        };
    }
}
