package ricochet.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import ricochet.core.Board;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.testing.Boards;

/** Boards made to be slow. Each side is four times the last, so linear time grows sixteen times. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class SlowBoardsBenchmark {
    @Param({"corridors", "staircase", "spiral"})
    public String shape;

    @Param({"256", "1024", "4096"})
    public int side;

    private final Solver solver = new Solver();
    private Board board;

    @Setup
    public void makeBoard() {
        board = Board.of(
                switch (shape) {
                    case "corridors" -> Boards.corridors(side);
                    case "staircase" -> Boards.staircase(side);
                    default -> Boards.spiral(side);
                });
    }

    @Benchmark
    public Solution solve() {
        return solver.solve(board);
    }
}
