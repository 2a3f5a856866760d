package ricochet.folder.open;

import static org.apache.spark.sql.functions.lit;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.support.spark.DataFrames;
import ricochet.support.storage.PartitionFolders;
import ricochet.support.storage.Storage;

/**
 * One table of several folders, with a column for each {@code NAME=value} folder on the way to them. Folders that are
 * alike are read together, as partitions that Spark can prune. A name that the table has as a column adds none.
 */
final class FolderUnion {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,8}");

    /**
     * What folders must share to be read together.
     *
     * @param base the folder below which Spark finds the {@code partitions} by itself
     * @param constants the values of the other names
     */
    private record Kind(
            StructType schema, @Nullable Path base, List<String> partitions, Map<String, String> constants) {}

    private final SparkSession session;
    private final FolderSet set;
    private final Table table;
    private final Map<String, StructType> schemas = new HashMap<>();
    private final Map<String, DataType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    FolderUnion(SparkSession session, FolderSet set, Table table) {
        this.session = session;
        this.set = set;
        this.table = table;
        for (FinishedFolder folder : set.folders()) {
            values(folder)
                    .forEach((name, value) ->
                            types.merge(name, typeOf(value), (a, b) -> a.equals(b) ? a : DataTypes.StringType));
        }
    }

    Dataset<Row> read() {
        Map<Kind, List<String>> paths = new LinkedHashMap<>();
        for (FinishedFolder folder : set.folders()) {
            paths.computeIfAbsent(kind(folder), unused -> new ArrayList<>()).add(Storage.literal(folder.path(table)));
        }
        List<Dataset<Row>> frames = paths.entrySet().stream()
                .map(alike -> read(alike.getKey(), alike.getValue()))
                .toList();
        return DataFrames.union(frames, List.of(IntegralType.class));
    }

    private Dataset<Row> read(Kind kind, List<String> paths) {
        StructType schema = kind.schema();
        for (String name : kind.partitions()) {
            schema = schema.add(name, types.getOrDefault(name, DataTypes.StringType));
        }
        DataFrameReader reader = session.read().schema(schema);
        Dataset<Row> rows = (kind.base() == null
                        ? reader.option("recursiveFileLookup", true)
                        : reader.option("basePath", kind.base().toString()))
                .parquet(paths.toArray(String[]::new));
        for (Map.Entry<String, String> constant : kind.constants().entrySet()) {
            rows = rows.withColumn(constant.getKey(), lit(constant.getValue()).cast(types.get(constant.getKey())));
        }
        return rows;
    }

    private Kind kind(FinishedFolder folder) {
        Manifest manifest = folder.manifest();
        String options = Stream.of("metrics", "no_board", "keep", "kept_columns", "splits")
                .map(manifest::option)
                .toList()
                .toString();
        StructType schema = schemas.computeIfAbsent(
                manifest.command() + options,
                unused -> session.read()
                        .parquet(Storage.literal(folder.path(table)))
                        .schema());
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.addAll(List.of(schema.fieldNames()));
        List<String> partitions = new ArrayList<>();
        Path base = folder.path();
        // Spark finds no partitions above a table that has some of its own.
        boolean hasSplits = table == Table.RESULTS && manifest.option("splits").isTextual();
        while (!hasSplits && !base.equals(set.root())) {
            Map.Entry<String, @Nullable String> named = PartitionFolders.parse(base.getName());
            if (named == null || PartitionFolders.isMisreadBySpark(base.getName()) || !taken.add(named.getKey())) {
                break;
            }
            partitions.add(0, named.getKey());
            base = base.getParent();
        }
        Map<String, String> constants = values(folder);
        taken.forEach(constants::remove);
        return new Kind(
                schema, hasSplits ? folder.path(table) : partitions.isEmpty() ? null : base, partitions, constants);
    }

    private Map<String, String> values(FinishedFolder folder) {
        return PartitionFolders.values(folder.path()
                .toUri()
                .getPath()
                .substring(set.root().toUri().getPath().length()));
    }

    /** As Spark would guess, except that 007 stays as it is. */
    private static DataType typeOf(String value) {
        if (WHOLE_NUMBER.matcher(value).matches()) {
            return DataTypes.IntegerType;
        }
        try {
            LocalDate.parse(value);
            return DataTypes.DateType;
        } catch (java.time.format.DateTimeParseException notADate) {
            return DataTypes.StringType;
        }
    }
}
