package ricochet.read.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import ricochet.bench.Timed;
import ricochet.bench.Workload;
import ricochet.core.Symbols;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.testing.Boards;

/** Time for each small board of a whole file in memory, by the file's form. */
public class ReaderBenchmark extends Timed {
    private static final int BOARDS = 1 << 15;

    @Param({"boards.jsonl", "slashes.csv", "pandas.csv"})
    public String name;

    private byte[] file;

    @Setup
    public void makeFile() {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder text = new StringBuilder(name.endsWith(".csv") ? "id,board\n" : "");
        for (int i = 0; i < BOARDS; i++) {
            String id = "b" + i;
            var rows = Workload.SMALL.board(random);
            text.append(
                            switch (name) {
                                case "slashes.csv" -> id + "," + String.join("/", rows);
                                case "pandas.csv" -> id + ",\"['" + String.join("', '", rows) + "']\"";
                                default -> Boards.record(id, rows);
                            })
                    .append('\n');
        }
        file = text.toString().getBytes(StandardCharsets.UTF_8);
    }

    @Benchmark
    @OperationsPerInvocation(BOARDS)
    public long read() throws IOException {
        long obstacles = 0;
        try (RecordReader reader =
                Readers.open(name, offset -> new ByteArrayInputStream(file), 0, Long.MAX_VALUE, ReadOptions.DEFAULT)) {
            for (InputRecord record = reader.next(); record != null; record = reader.next()) {
                obstacles += record.board().toBoard(Symbols.STANDARD).obstacles();
            }
        }
        return obstacles;
    }
}
