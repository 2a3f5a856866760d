package ricochet.bench;

import java.util.Arrays;
import java.util.SplittableRandom;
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
import ricochet.core.Metrics;
import ricochet.core.Solution;
import ricochet.core.Solver;

/** Time for one board. There are too many boards for the processor to learn their branches. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
public class SolverBenchmark {
    @Param
    public Workload workload;

    private final Solver solver = new Solver();
    private String[][] rows;
    private Board[] boards;
    private int next;

    @Setup
    public void makeBoards() {
        SplittableRandom random = new SplittableRandom(1);
        rows = new String[workload == Workload.SMALL ? 1 << 15 : 1 << 10][];
        Arrays.setAll(rows, i -> workload.board(random));
        boards = Arrays.stream(rows).map(Board::of).toArray(Board[]::new);
    }

    @Benchmark
    public int textbook() {
        return TextbookBfs.minMoves(rows[next++ & (rows.length - 1)]);
    }

    @Benchmark
    public Solution solve() {
        return solver.solve(boards[next++ & (boards.length - 1)]);
    }

    @Benchmark
    public Metrics measure() {
        return solver.measure(boards[next++ & (boards.length - 1)]);
    }
}
