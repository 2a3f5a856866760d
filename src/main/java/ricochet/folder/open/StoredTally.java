package ricochet.folder.open;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.ParquetReadOptions;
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
import ricochet.result.CensusRow;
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
        for (Group row : read(folder.path(Table.MOVES), conf)) {
            tally.addMoves(row.getInteger("moves", 0), row.getLong("boards", 0));
        }
        for (Group row : read(folder.path(Table.REASONS), conf)) {
            Reason reason = Reason.ofCode(row.getString("reason", 0));
            tally.add(reason.status(), reason, row.getLong("boards", 0));
        }
        read(folder.path(Table.SHAPES), conf).forEach(row -> tally.add(shape(row)));
        return tally;
    }

    /** The boards of a census, for each count of obstacles. */
    public static SortedMap<Integer, Tally> byObstacles(FinishedFolder census, Configuration conf) {
        List<CensusRow> rows = new ArrayList<>();
        for (Group row : read(census.path(Table.CENSUS), conf)) {
            int moves = row.getInteger("moves", 0);
            Reason reason = moves < 0 ? Reason.ofCode(row.getString("reason", 0)) : null;
            rows.add(new CensusRow(row.getInteger("obstacles", 0), reason, moves, row.getLong("boards", 0)));
        }
        return CensusRow.byObstacles(rows, census.manifest().option("size").asText());
    }

    private static Tally.Shape shape(Group row) {
        long boards = row.getLong("boards", 0);
        long unreachable = row.getLong("unreachable", 0);
        long solved =
                boards - unreachable - (row.getType().containsField("undecided") ? row.getLong("undecided", 0) : 0);
        // Only the mean is stored. Multiplied back and rounded, it gives the exact sum of the moves.
        long moves = solved == 0 ? 0 : Math.round(row.getDouble("mean_moves", 0) * solved);
        int bucket = row.getInteger("density_bucket", 0);
        return new Tally.Shape(
                row.getInteger("height", 0), row.getInteger("width", 0), bucket, boards, solved, unreachable, moves);
    }

    private static List<Group> read(Path table, Configuration conf) {
        List<Group> rows = new ArrayList<>();
        try {
            for (FileStatus file : Listing.visible(Storage.fileSystem(table, conf), table)) {
                ParquetReadOptions options = HadoopReadOptions.builder(conf).build();
                try (ParquetFileReader reader =
                        new ParquetFileReader(HadoopInputFile.fromStatus(file, conf), options)) {
                    read(reader, rows::add);
                }
            }
        } catch (IOException | RuntimeException e) {
            throw Failure.failed("can't read " + Storage.display(table), e);
        }
        return rows;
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
