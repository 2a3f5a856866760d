package ricochet.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
import ricochet.bench.Workload;
import ricochet.testing.Boards;

/** Time from the bytes of one usual record to its board. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class ScannerBenchmark {
    @Param
    public Workload workload;

    private final FastScanner scanner = new FastScanner(ReadOptions.DEFAULT);
    private final RecordDecoder decoder = new RecordDecoder(ReadOptions.DEFAULT);
    private byte[][] lines;
    private int next;

    @Setup
    public void makeLines() {
        SplittableRandom random = new SplittableRandom(1);
        lines = new byte[workload == Workload.SMALL ? 1 << 15 : 1 << 8][];
        Arrays.setAll(lines, i -> Boards.record("b" + i, workload.board(random)).getBytes(StandardCharsets.UTF_8));
    }

    @Benchmark
    public InputRecord scanner() {
        byte[] line = lines[next++ & (lines.length - 1)];
        return scanner.scan(line, 0, line.length);
    }

    @Benchmark
    public InputRecord jackson() throws IOException {
        byte[] line = lines[next++ & (lines.length - 1)];
        return decoder.decode(line, 0, line.length);
    }
}
