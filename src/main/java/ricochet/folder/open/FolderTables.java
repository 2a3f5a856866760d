package ricochet.folder.open;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.lit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Statistics;
import ricochet.folder.Table;
import ricochet.result.Column;
import ricochet.result.Tally;
import ricochet.sql.RicochetCatalog;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.spark.DataFrames;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;

/** The tables of one or more finished folders, in a Spark session that has Ricochet's functions under their goal rule. */
public final class FolderTables {
    /** The one view that is no stored table. It has a row for each folder. */
    private static final String FOLDERS_VIEW = "folders";

    private final FolderSet folders;
    private final Map<FinishedFolder, Tally> tallies = new LinkedHashMap<>();
    private final Tally tally;
    private final SparkSession session;

    public FolderTables(Spark spark, FolderSet folders) {
        this.folders = folders;
        folders.folders().parallelStream()
                .map(folder -> Map.entry(folder, StoredTally.of(folder, spark.hadoop())))
                .forEachOrdered(counted -> tallies.put(counted.getKey(), counted.getValue()));
        this.tally = Tally.sum(tallies.values());
        int largest =
                tally.shapes().stream().map(s -> s.height() * (s.width() + 1)).reduce(1, Math::max);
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

    /** The statistics of each folder, without tiers, in the order of the folders. */
    public Map<FinishedFolder, Tally> tallies() {
        return tallies;
    }

    /** The names of the views that {@code query} and the data source offer. */
    public static List<String> views(FolderSet folders) {
        return Stream.concat(folders.tables().stream().map(Table::view), Stream.of(FOLDERS_VIEW))
                .toList();
    }

    /** The rows of a view; a usage failure if there is none of that name. */
    public Dataset<Row> view(String name) {
        if (name.equalsIgnoreCase(FOLDERS_VIEW)) {
            return summaryOfEachFolder();
        }
        List<String> views = views(folders);
        Failure.require(
                Text.indexOf(views, name) >= 0,
                folders + " has no view '" + name + "'; it has " + String.join(", ", views));
        return read(Table.valueOf(name.toUpperCase(Locale.ROOT)));
    }

    public SparkSession session() {
        return session;
    }

    public Dataset<Row> read(Table table) {
        if (!table.isStatistics()) {
            return new FolderUnion(session, folders.having(table), table).read();
        }
        return rows(Statistics.of(tally, folders.game().statuses()).stream()
                .filter(contents -> contents.table() == table)
                .findFirst()
                .orElseThrow());
    }

    /** The table {@code results}. A usage failure if it has no boards. */
    public Dataset<Row> resultsWithBoards() {
        if (!folders.all(Manifest::hasBoards)) {
            throw Failure.usage(
                    folders + " was made with --no-board; solve it again without, so that it has the boards");
        }
        return read(Table.RESULTS);
    }

    /**
     * The solved and unreachable rows of {@link #resultsWithBoards}, always with the columns {@code tier} and {@code split}.
     * The split may come from {@code generate}, a kept field or a folder's name, and is otherwise train.
     */
    public Dataset<Row> decidedResults() {
        Dataset<Row> decided = resultsWithBoards().where(col("moves").isNotNull());
        boolean hasSplits = List.of(decided.columns()).contains("split");
        return decided.withColumn(
                        "tier", folders.hasTiers() ? col("tier") : lit(null).cast("string"))
                .withColumn("split", hasSplits ? col("split").cast("string") : lit("train"));
    }

    private Dataset<Row> summaryOfEachFolder() {
        FolderColumns folderColumns = new FolderColumns(folders);
        List<Column<FinishedFolder>> summary = Statistics.summary(folders.game().statuses()).stream()
                .map(column -> column.<FinishedFolder>within(tallies::get))
                .toList();
        List<String> names = folderColumns.names().stream()
                .filter(name -> summary.stream().noneMatch(own -> own.name().equalsIgnoreCase(name)))
                .toList();
        List<Column<FinishedFolder>> columns = new ArrayList<>();
        for (String name : names) {
            columns.add(
                    Column.ofText(name, folder -> folderColumns.values(folder).get(name)));
        }
        columns.addAll(summary);
        Dataset<Row> rows = rows(new Statistics.Contents<>(Table.SUMMARY, columns, folders.folders()));
        for (String name : names) {
            rows = rows.withColumn(name, col(DataFrames.quote(name)).cast(folderColumns.type(name)));
        }
        return rows;
    }

    private <T> Dataset<Row> rows(Statistics.Contents<T> table) {
        Function<T, Row> toRow = item -> RowFactory.create(table.columns().stream()
                .map(column -> column.value().apply(item))
                .toArray());
        return session.createDataFrame(table.rows().stream().map(toRow).toList(), InternalRows.schema(table.columns()));
    }
}
