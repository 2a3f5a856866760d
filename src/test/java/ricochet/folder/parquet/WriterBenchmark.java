package ricochet.folder.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.hadoop.conf.Configuration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Setup;
import ricochet.bench.Timed;
import ricochet.bench.Workload;
import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.solo.SoloGame;
import ricochet.read.record.InputRecord;
import ricochet.read.record.WrittenBoard;
import ricochet.result.Column;
import ricochet.result.Origin;
import ricochet.result.ResultRow;

/** Time to write one row of the small workload's results, with zstd at level 1. */
public class WriterBenchmark extends Timed {
    private static final int ROWS = 200_000;

    private final List<Column<ResultRow>> columns = new SoloGame(GoalRule.STOP, null, null).columns(true, false);
    private final List<ResultRow> rows = new ArrayList<>();
    private final Configuration usual = new Configuration();
    private final Configuration libraryZstd = new Configuration();

    @Setup
    public void makeRows() {
        libraryZstd.set("parquet.compression.codec.zstd.level", "1");
        SplittableRandom random = new SplittableRandom(1);
        Game.Engine engine = new SoloGame(GoalRule.STOP, null, null).engine(Symbols.STANDARD, false, () -> {});
        for (int i = 0; i < ROWS; i++) {
            InputRecord record =
                    InputRecord.of("b" + i, new WrittenBoard.Checked(Board.of(Workload.SMALL.board(random))));
            rows.add(engine.resultOf(record).from(new Origin("/data/boards.jsonl", 220L * i, i, 0), List.of()));
        }
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void ours() throws IOException {
        write(usual);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void oursWithLibraryZstd() throws IOException {
        write(libraryZstd);
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public void library() throws IOException {
        ColumnStoreWriter.write(columns, rows, OutputStream.nullOutputStream(), libraryZstd);
    }

    private void write(Configuration conf) throws IOException {
        TableWriter<ResultRow> writer = new TableWriter<>(columns, OutputStream.nullOutputStream(), conf);
        for (ResultRow row : rows) {
            writer.write(row);
        }
        writer.finish();
    }
}
