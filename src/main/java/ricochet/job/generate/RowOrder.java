package ricochet.job.generate;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiFunction;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import ricochet.core.Symbols;
import ricochet.folder.write.ResultTable;
import ricochet.game.Game;
import ricochet.game.generate.SeededRandom;
import ricochet.result.Origin;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.support.spark.Spark;
import scala.Tuple2;

/**
 * Sorts and solves the candidates that go into a dataset. No two have the same sort key, so the files of a
 * dataset, read in name order, hold one sequence however many there are.
 *
 * @param tasks how many partitions the sorted boards have
 */
record RowOrder(long seed, ResultTable table, int tasks) implements Serializable {
    /** A board's place says nothing about the board, so the first rows of a split are a fair sample. */
    JavaRDD<ResultRow> atRandom(JavaRDD<byte[]> candidates) {
        return solve(candidates
                .mapToPair(candidate -> new Tuple2<>(place(candidate), candidate))
                .sortByKey(/* ascending= */ true, tasks));
    }

    JavaRDD<ResultRow> byMoves(JavaRDD<byte[]> candidates) {
        return solve(candidates
                .mapPartitionsToPair(partition -> solveEach(
                        partition, (candidate, puzzle) -> new Tuple2<>(rank(puzzle, place(candidate)), candidate)))
                .sortByKey((Comparator<long[]> & Serializable) Arrays::compare, /* ascending= */ true, tasks));
    }

    private long place(byte[] candidate) {
        return SeededRandom.place(seed, Candidate.id(candidate));
    }

    private static long[] rank(SolvedPuzzle puzzle, long place) {
        // The bits of doubles that are not negative are in the order of their values.
        return new long[] {Objects.requireNonNull(puzzle.moves()), Double.doubleToLongBits(puzzle.difficulty()), place};
    }

    /** Only the bytes of a board are shuffled, and it is solved again afterwards. */
    private JavaRDD<ResultRow> solve(JavaPairRDD<?, byte[]> sorted) {
        return sorted.values().mapPartitions(partition -> solveEach(partition, this::row));
    }

    private ResultRow row(byte[] candidate, SolvedPuzzle puzzle) {
        return ResultRow.of(puzzle.canonicalId(), puzzle).from(Origin.NONE, Candidate.kept(candidate, table.kept()));
    }

    private <T> Iterator<T> solveEach(Iterator<byte[]> candidates, BiFunction<byte[], SolvedPuzzle, T> outcome) {
        Game.Engine engine = table.game().engine(Symbols.STANDARD, /* metrics= */ true, Spark::stopIfKilled);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(candidates, Spliterator.ORDERED), false)
                .map(candidate -> outcome.apply(candidate, engine.solve(Candidate.board(candidate))))
                .iterator();
    }
}
