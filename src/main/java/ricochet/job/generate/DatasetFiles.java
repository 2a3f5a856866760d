package ricochet.job.generate;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.Table;
import ricochet.folder.write.FileSet;
import ricochet.folder.write.RowWriter;
import ricochet.folder.write.Staging;
import ricochet.game.Game;
import ricochet.result.Result;
import ricochet.result.Tally;

/** The files that hold a dataset's boards: a table for each split, and any export. */
public record DatasetFiles(
        Game game, @Nullable SplitShares splits, @Nullable Export export, ExportOrder order, Symbols symbols)
        implements Serializable {
    static final String EXPORT = "boards";

    /** Starts a task's files of one split. */
    @FunctionalInterface
    private interface Opener {
        RowWriter<Entry> open(String split) throws IOException;
    }

    /**
     * Writes the rows, and the export if it is in their order. Gives the counts of each split that has boards; a dataset
     * without splits is all {@code train}, as loaders expect.
     */
    Map<String, Tally> writeRows(Staging staging, JavaRDD<byte[]> candidates) throws IOException {
        return staging.write(candidates, this::writeRows, (earlier, later) -> {
            later.forEach((split, tally) -> earlier.merge(split, tally, Tally::merge));
            return earlier;
        });
    }

    void writeExport(Staging staging, JavaRDD<byte[]> candidates) throws IOException {
        staging.write(candidates, (part, files) -> deal(part, split -> exporter(split, files)), Long::sum);
    }

    /** The folder of a split's Parquet files. */
    String folder(String split) {
        return Table.RESULTS.folder() + (splits == null ? "" : "/split=" + split);
    }

    /** For the manifest. */
    Map<String, @Nullable Object> options() {
        Map<String, @Nullable Object> options = new LinkedHashMap<>();
        options.put("splits", Objects.toString(splits, null));
        options.put("export", export == null ? null : export.name().toLowerCase(Locale.ROOT));
        options.put("order", order.toString());
        options.put("symbols", symbols.toString());
        return options;
    }

    private HashMap<String, Tally> writeRows(Iterator<byte[]> candidates, FileSet files) throws IOException {
        HashMap<String, Tally> tallies = new HashMap<>();
        deal(candidates, split -> {
            Tally tally = tallies.computeIfAbsent(split, unused -> new Tally());
            RowWriter<Result> table = files.table(folder(split), game.columns(true, true));
            RowWriter<Entry> exporter = order == ExportOrder.RANDOM ? exporter(split, files) : entry -> {};
            return entry -> {
                Result result = Result.of(entry.id(), entry.finding());
                table.write(result);
                tally.add(result);
                exporter.write(entry);
            };
        });
        return tallies;
    }

    private RowWriter<Entry> exporter(String split, FileSet files) {
        Export form = export;
        if (form == null) {
            return entry -> {};
        }
        OutputStream out = files.create(
                EXPORT + "/" + FileSet.numbered(splits == null ? "part" : split, files.part()) + form.extension);
        return entry -> form.write(out, entry, symbols, splits == null ? null : split);
    }

    /** Solves each candidate and hands it to the writer of its split. Gives their number. */
    private long deal(Iterator<byte[]> candidates, Opener opener) throws IOException {
        Function<byte[], Entry> solver = Entry.solver(game);
        Map<String, RowWriter<Entry>> writers = new HashMap<>();
        long count = 0;
        for (; candidates.hasNext(); count++) {
            Entry entry = solver.apply(candidates.next());
            String split = splits == null ? SplitShares.NAMES.get(0) : splits.of(entry.layoutId());
            RowWriter<Entry> writer = writers.get(split);
            if (writer == null) {
                writer = opener.open(split);
                writers.put(split, writer);
            }
            writer.write(entry);
        }
        return count;
    }
}
