package ricochet.read.format;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.commons.io.input.CircularInputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import ricochet.bench.Timed;
import ricochet.bench.Workload;
import ricochet.read.decode.ByteWindow;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.testing.Boards;

/** Time from the bytes of one usual record to its board. */
public class ScannerBenchmark extends Timed {
    @Param
    public Workload workload;

    private final FastScanner scanner = new FastScanner(ReadOptions.DEFAULT);
    private RecordDecoder decoder;
    private ByteWindow window;
    private byte[][] lines;
    private int next;

    @Setup
    public void makeLines() {
        SplittableRandom random = new SplittableRandom(1);
        lines = new byte[workload == Workload.SMALL ? 1 << 15 : 1 << 8][];
        Arrays.setAll(lines, i -> Boards.record("b" + i, workload.board(random)).getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(lines).forEach(all::writeBytes);
        window = new ByteWindow(new CircularInputStream(all.toByteArray(), -1));
        decoder = new RecordDecoder(window, true, ReadOptions.DEFAULT);
    }

    @Benchmark
    public InputRecord scanner() {
        byte[] line = lines[next++ & (lines.length - 1)];
        return scanner.scan(line, 0, line.length);
    }

    @Benchmark
    public InputRecord jackson() throws IOException {
        RecordDecoder.Decoded decoded = decoder.decode();
        window.consume(decoded.length());
        return decoded.record();
    }
}
