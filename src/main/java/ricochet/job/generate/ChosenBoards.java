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
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.generate.Request;
import ricochet.result.SolvedPuzzle;
import scala.Tuple2;

/**
 * The candidates that go into a dataset, which it sorts and solves. No two have the same sort key, so the files of a
 * dataset, read in name order, hold one sequence however many there are.
 *
 * @param tasks how many partitions the sorted boards have
 */
record ChosenBoards(JavaRDD<byte[]> candidates, Request request, Game game, int tasks) {
    /** A board's place says nothing about the board, so the first rows of a split are a fair sample. */
    JavaRDD<SolvedPuzzle> atRandom() {
        Request seeded = request;
        return solve(candidates
                .mapToPair(candidate -> new Tuple2<>(seeded.place(Candidate.id(candidate)), candidate))
                .sortByKey(/* ascending= */ true, tasks)
                .values());
    }

    JavaRDD<SolvedPuzzle> byMoves() {
        Request seeded = request;
        Game played = game;
        return solve(candidates
                .mapPartitionsToPair(partition -> solveEach(
                        partition,
                        played,
                        (candidate, puzzle) ->
                                new Tuple2<>(rank(puzzle, seeded.place(Candidate.id(candidate))), candidate)))
                .sortByKey((Comparator<long[]> & Serializable) Arrays::compare, /* ascending= */ true, tasks)
                .values());
    }

    private static long[] rank(SolvedPuzzle puzzle, long place) {
        // The bits of doubles that are not negative are in the order of their values.
        return new long[] {Objects.requireNonNull(puzzle.moves()), Double.doubleToLongBits(puzzle.difficulty()), place};
    }

    /** Only the bytes of a board are shuffled, and it is solved again afterwards. */
    private JavaRDD<SolvedPuzzle> solve(JavaRDD<byte[]> sorted) {
        Game played = game;
        return sorted.mapPartitions(partition -> solveEach(partition, played, (candidate, puzzle) -> puzzle));
    }

    private static <T> Iterator<T> solveEach(
            Iterator<byte[]> candidates, Game game, BiFunction<byte[], SolvedPuzzle, T> outcome) {
        Game.Engine engine =
                game.engine(Symbols.STANDARD, /* metrics= */ true, TaskContext.get()::killTaskIfInterrupted);
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(candidates, Spliterator.ORDERED), false)
                .map(candidate -> outcome.apply(candidate, engine.solve(Candidate.board(candidate))))
                .iterator();
    }
}
