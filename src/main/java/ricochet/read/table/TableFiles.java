package ricochet.read.table;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.Encoding;
import ricochet.read.files.FileRecords;
import ricochet.read.files.InputFiles;
import ricochet.read.record.Format;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.spark.DataFrames;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;
import ricochet.support.storage.PartitionFolders;
import ricochet.support.storage.Storage;

/** Parquet, CSV and JSON files that make one table, with columns joined by name. */
public final class TableFiles {
    /** The column with each row's file, as a readable path. */
    public static final String FILE = "_source_file";

    private final List<String> inputs;
    private final Spark spark;
    private final Encoding encoding;
    private final List<String> paths;
    private final List<FileStatus> parquet;
    private final List<FileStatus> csv = new ArrayList<>();
    private final List<FileStatus> json = new ArrayList<>();

    /** Lists files, folders and globs as {@code solve} does, without starting Spark. */
    public TableFiles(List<String> inputs, Spark spark, Encoding encoding) {
        Configuration conf = spark.hadoop();
        this.spark = spark;
        this.inputs = inputs;
        this.encoding = encoding;
        List<FileStatus> files = InputFiles.list(inputs, conf, path -> false).files();
        this.paths = files.stream().map(file -> Storage.display(file.getPath())).toList();
        this.parquet = ParquetFiles.among(files, Format.AUTO, conf);
        Set<FileStatus> binary = Set.copyOf(parquet);
        for (FileStatus file : files) {
            if (!binary.contains(file)) {
                (Format.AUTO.forName(file.getPath().getName()) == Format.CSV ? csv : json).add(file);
            }
        }
    }

    /**
     * The files' columns, and one for each name of the {@code NAME=value} folders below the inputs. Text is read to its
     * end at once, and a fault in it is a usage failure, unless it costs only a line of JSON. The session must be Ricochet's own: see {@link Sessions}.
     */
    public Dataset<Row> read(SparkSession session) {
        List<Dataset<Row>> frames = new ArrayList<>();
        try {
            Column readable = functions
                    .udf((UDF1<String, String>) Storage::display, DataTypes.StringType)
                    .apply(col(FILE));
            ParquetTable.of(parquet, spark)
                    .forEach(table -> frames.add(table.read(session).withColumn(FILE, readable)));
            if (!csv.isEmpty()) {
                frames.add(ViewRows.ofCsv(spark, session, records(csv), name()));
            }
            if (!json.isEmpty()) {
                frames.add(ViewRows.ofJson(spark, session, records(json), name()));
            }
            return foldersInPlaceOfFile(DataFrames.union(frames, List.of(NumericType.class, StructType.class)));
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw e instanceof AnalysisException
                    ? Failure.usage("can't read " + name() + " as one table: " + Failure.explain(e))
                    : Failure.of(e);
        }
    }

    private String name() {
        return String.join(", ", inputs);
    }

    private JavaRDD<Records> records(List<FileStatus> files) throws IOException {
        return FileRecords.tasks(spark, files, ReadSettings.wholeRecords(encoding, spark.hadoop()));
    }

    private Dataset<Row> foldersInPlaceOfFile(Dataset<Row> rows) throws IOException {
        // As in Spark, a folder that was named is no column, unless others were named beside it.
        Set<String> taken = Text.inAnyCase(rows.columns());
        String first = Storage.display(Storage.path(inputs.get(0), spark.hadoop()));
        List<String> named = inputs.size() > 1 ? List.of() : List.of(first.split("/"));
        Dataset<Row> wider = rows;
        for (String path : paths) {
            String below = Arrays.stream(path.split("/"))
                    .filter(folder -> !named.contains(folder))
                    .collect(Collectors.joining("/"));
            for (String name : PartitionFolders.valuesAbove(below).keySet()) {
                wider = taken.add(name) ? wider.withColumn(name, folderColumn(name)) : wider;
            }
        }
        return wider.drop(FILE);
    }

    /** Whole numbers if all values are, with no leading zeros to lose; else text. */
    private Column folderColumn(String name) {
        UDF1<String, @Nullable String> value =
                path -> PartitionFolders.valuesAbove(path).get(name);
        Stream<String> values =
                paths.stream().map(PartitionFolders::valuesAbove).map(of -> of.getOrDefault(name, "0"));
        boolean numbers = values.allMatch(text -> text.matches("0|-?[1-9]\\d{0,17}"));
        return functions.udf(value, DataTypes.StringType).apply(col(FILE)).cast(numbers ? "long" : "string");
    }
}
