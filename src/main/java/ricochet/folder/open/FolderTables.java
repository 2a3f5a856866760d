package ricochet.folder.open;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.result.Tally;
import ricochet.sql.RicochetCatalog;
import ricochet.support.Failure;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;

/** The tables of one or more finished folders, in a Spark session that has Ricochet's functions under their goal rule. */
public final class FolderTables {

    private final FolderSet folders;
    private final Tally tally;
    private final SparkSession session;

    public FolderTables(Spark spark, FolderSet folders) {
        this.folders = folders;
        this.tally = StoredTally.of(folders, spark.hadoop());
        int largest = tally.shapes().stream()
                .mapToInt(s -> s.height() * (s.width() + 1))
                .max()
                .orElse(1);
        this.session = Sessions.forRowsOf(largest, spark.session());
        Map<String, String> settings = session.sessionState().conf().settings();
        settings.putIfAbsent("spark.sql.catalog.ricochet", RicochetCatalog.class.getName());
        settings.putIfAbsent(
                "spark.sql.catalog.ricochet.goal-rule", folders.game().rule().code());
    }

    public FolderSet folders() {
        return folders;
    }

    /** The statistics of all the folders, without tiers. */
    public Tally tally() {
        return tally;
    }

    public SparkSession session() {
        return session;
    }

    public Dataset<Row> read(Table table) {
        if (table == Table.RESULTS || table == Table.REJECTS || table == Table.CENSUS) {
            return new FolderUnion(session, folders.having(table), table).read();
        }
        return rows(Statistics.of(tally, folders.game().statuses()).stream()
                .filter(contents -> contents.table() == table)
                .findFirst()
                .orElseThrow());
    }

    /** The solved and unreachable rows of {@code results}, always with a column {@code tier}. A usage failure if they have no boards. */
    public Dataset<Row> decidedResults() {
        if (!folders.all(Manifest::hasBoards)) {
            throw Failure.usage(
                    folders + " was made with --no-board; solve it again without, so that it has the boards");
        }
        return read(Table.RESULTS)
                .where(col("moves").isNotNull())
                .withColumn("tier", folders.hasTiers() ? col("tier") : lit(null).cast("string"));
    }

    private <T> Dataset<Row> rows(Statistics.Contents<T> contents) {
        List<Row> rows = contents.rows().stream()
                .map(row -> RowFactory.create(contents.columns().stream()
                        .map(column -> column.value().apply(row))
                        .toArray()))
                .toList();
        return session.createDataFrame(rows, InternalRows.schema(contents.columns()));
    }
}
