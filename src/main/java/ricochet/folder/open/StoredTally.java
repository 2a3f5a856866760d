package ricochet.folder.open;

import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.folder.FinishedFolder;
import ricochet.folder.Table;
import ricochet.result.Tally;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** Reads a folder's statistics back. They are tiny, and for hundreds of folders a Spark job would take far longer. */
public final class StoredTally {
    private StoredTally() {}

    /** The counts of a folder, as its run made them. Tiers are not stored. */
    public static Tally of(FinishedFolder folder, Configuration conf) {
        if (folder.manifest().has(Table.CENSUS)) {
            // In a census of version 1.2.0, the other tables count only the hardest boards.
            return Tally.sum(byObstacles(folder, conf).values());
        }
        Tally tally = new Tally();
        tally.add(Status.SOLVED, null, folder.manifest().count(Status.SOLVED));
        tally.add(Status.UNDECIDED, null, folder.manifest().count(Status.UNDECIDED));
        read(
                folder.path(Table.MOVES),
                conf,
                row -> tally.addMoves(row.getInteger("moves", 0), row.getLong("boards", 0)));
        read(
                folder.path(Table.REASONS),
                conf,
                row -> tally.add(
                        Status.ofCode(row.getString("status", 0)),
                        Reason.ofCode(row.getString("reason", 0)),
                        row.getLong("boards", 0)));
        read(folder.path(Table.SHAPES), conf, row -> tally.add(shape(row)));
        return tally;
    }

    /** The boards of a census, for each count of obstacles. */
    public static SortedMap<Integer, Tally> byObstacles(FinishedFolder census, Configuration conf) {
        String[] sides = census.manifest().option("size").asText().split("x", -1);
        SortedMap<Integer, Tally> tallies = new TreeMap<>();
        read(census.path(Table.CENSUS), conf, row -> {
            int obstacles = row.getInteger("obstacles", 0);
            int moves = row.getInteger("moves", 0);
            long boards = row.getLong("boards", 0);
            Reason reason = moves < 0 ? Reason.ofCode(row.getString("reason", 0)) : null;
            Tally tally = tallies.computeIfAbsent(obstacles, unused -> new Tally());
            tally.add(Status.ofCode(row.getString("status", 0)), reason, boards);
            tally.addBoards(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), obstacles, moves, boards);
        });
        return tallies;
    }

    private static Tally.Shape shape(Group row) {
        long boards = row.getLong("boards", 0);
        long unreachable = row.getLong("unreachable", 0);
        long solved =
                boards - unreachable - (row.getType().containsField("undecided") ? row.getLong("undecided", 0) : 0);
        // Only the mean is stored. Multiplied back and rounded, it gives the exact sum of the moves.
        long moves = solved == 0 ? 0 : Math.round(row.getDouble("mean_moves", 0) * solved);
        return new Tally.Shape(
                row.getInteger("height", 0),
                row.getInteger("width", 0),
                row.getInteger("density_bucket", 0),
                boards,
                solved,
                unreachable,
                moves);
    }

    private static void read(Path table, Configuration conf, Consumer<Group> rows) {
        try {
            for (FileStatus file :
                    Storage.fileSystem(table, conf).listStatus(table, path -> !Listing.isHidden(path.getName()))) {
                try (ParquetFileReader reader = new ParquetFileReader(
                        HadoopInputFile.fromStatus(file, conf),
                        HadoopReadOptions.builder(conf).build())) {
                    read(reader, rows);
                }
            }
        } catch (IOException | RuntimeException e) {
            throw Failure.failed("can't read " + Storage.display(table), e);
        }
    }

    private static void read(ParquetFileReader file, Consumer<Group> rows) throws IOException {
        MessageType schema = file.getFileMetaData().getSchema();
        for (PageReadStore pages = file.readNextRowGroup(); pages != null; pages = file.readNextRowGroup()) {
            RecordReader<Group> groups =
                    new ColumnIOFactory().getColumnIO(schema).getRecordReader(pages, new GroupRecordConverter(schema));
            for (long i = 0; i < pages.getRowCount(); i++) {
                rows.accept(groups.read());
            }
        }
    }
}
