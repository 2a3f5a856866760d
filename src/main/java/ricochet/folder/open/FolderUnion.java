package ricochet.folder.open;

import static org.apache.spark.sql.functions.lit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.support.Text;
import ricochet.support.spark.DataFrames;
import ricochet.support.storage.PartitionFolders;
import ricochet.support.storage.Storage;

/**
 * One table of several folders, with a column for each {@code NAME=value} folder on the way to them. Folders with
 * the same columns are read together, as partitions that Spark can skip. Where the table has a column of a folder's
 * name already, the table's own values count.
 */
final class FolderUnion {
    /**
     * What folders must share to be read together.
     *
     * @param base the folder below which Spark finds the {@code partitions} by itself
     * @param constants the values of the {@code NAME=value} folders that Spark does not find
     */
    private record Group(
            StructType schema, @Nullable Path base, List<String> partitions, Map<String, String> constants) {}

    private final SparkSession session;
    private final FolderSet set;
    private final Table table;
    private final Map<String, StructType> schemasByOptions = new HashMap<>();
    private final FolderColumns folderColumns;

    FolderUnion(SparkSession session, FolderSet set, Table table) {
        this.session = session;
        this.set = set;
        this.table = table;
        this.folderColumns = new FolderColumns(set);
    }

    Dataset<Row> read() {
        Map<Group, List<String>> paths = new LinkedHashMap<>();
        for (FinishedFolder folder : set.folders()) {
            paths.computeIfAbsent(group(folder), unused -> new ArrayList<>()).add(Storage.literal(folder.path(table)));
        }
        List<Dataset<Row>> frames = paths.entrySet().stream()
                .map(alike -> read(alike.getKey(), alike.getValue()))
                .toList();
        return DataFrames.union(frames, List.of(IntegralType.class));
    }

    private Dataset<Row> read(Group group, List<String> paths) {
        StructType schema = group.schema();
        for (String name : group.partitions()) {
            schema = schema.add(name, folderColumns.type(name));
        }
        DataFrameReader reader = session.read().schema(schema);
        Dataset<Row> rows = (group.base() == null
                        ? reader.option("recursiveFileLookup", true)
                        : reader.option("basePath", group.base().toString()))
                .parquet(paths.toArray(String[]::new));
        for (Map.Entry<String, String> constant : group.constants().entrySet()) {
            rows = rows.withColumn(
                    constant.getKey(), lit(constant.getValue()).cast(folderColumns.type(constant.getKey())));
        }
        return rows;
    }

    private Group group(FinishedFolder folder) {
        StructType schema = schema(folder);
        Set<String> taken = Text.inAnyCase(schema.fieldNames());
        List<String> partitions = new ArrayList<>();
        Path base = folder.path();
        // Spark finds no partitions above a table that has some of its own.
        boolean hasSplits =
                table == Table.RESULTS && folder.manifest().option("splits").isTextual();
        while (!hasSplits && !base.equals(set.root())) {
            Map.Entry<String, @Nullable String> named = PartitionFolders.parse(base.getName());
            if (named == null || PartitionFolders.isMisreadBySpark(base.getName()) || !taken.add(named.getKey())) {
                break;
            }
            partitions.add(0, named.getKey());
            base = base.getParent();
        }
        Map<String, String> constants = folderColumns.values(folder);
        taken.forEach(constants::remove);
        return new Group(
                schema, hasSplits ? folder.path(table) : partitions.isEmpty() ? null : base, partitions, constants);
    }

    /** Folders that were made with the same options have the same columns, so only one of them is opened. */
    private StructType schema(FinishedFolder folder) {
        Manifest manifest = folder.manifest();
        Stream<String> shaping = Stream.of("metrics", "no_board", "keep", "kept_columns", "splits");
        String options = manifest.command() + shaping.map(manifest::option).toList();
        String path = Storage.literal(folder.path(table));
        return schemasByOptions.computeIfAbsent(
                options, key -> session.read().parquet(path).schema());
    }
}
