package ricochet.read.table;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.Encoding;
import ricochet.read.files.Split;
import ricochet.read.format.CsvTable;
import ricochet.read.format.JsonReader;
import ricochet.read.format.Readers;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.spark.JavaSerialization;

/** Reads CSV and JSON files as tables, with the readers that {@code solve} uses. */
final class TextFiles {

    private final SparkSession session;

    private final Encoding encoding;

    /** Gives a file's rows, and then null. */
    private interface Rows<T> {
        @Nullable
        T next() throws IOException;
    }

    private interface Opener<T> extends Serializable {
        Rows<T> open(String file, Readers.ByteSource source) throws IOException;
    }

    TextFiles(SparkSession session, Encoding encoding) {
        this.session = session;
        this.encoding = encoding;
    }

    /** Spark works out the types. Its own reader of files would drop all that follows a line's first value. */
    Dataset<Row> json(List<FileStatus> files) {
        Dataset<String> objects = session.createDataset(objects(files).rdd(), Encoders.STRING());
        Dataset<Row> rows = session.read().option("mode", "FAILFAST").json(objects);
        return rows.schema().isEmpty() ? session.createDataFrame(List.<Row>of(), schema(List.of())) : rows;
    }

    private JavaRDD<String> objects(List<FileStatus> files) {
        Encoding charset = encoding;
        return read(files, (file, source) -> {
            JsonReader reader = closedWithTask(Readers.openJson(file, source, charset));
            return () -> {
                String json = reader.nextObject();
                if (json == null) {
                    reader.close();
                    return null;
                }
                return withSource(json, file);
            };
        });
    }

    /** Adds the file to a record. Of two fields with one name, which Spark would refuse, this also keeps only the last. */
    private static String withSource(String json, String file) throws IOException {
        ObjectNode row = (ObjectNode) Json.MAPPER.readTree(json);
        return row.put(TableFiles.FILE, file).toString();
    }

    /** Every column stays text: guessing types would turn the id 007 into 7. */
    Dataset<Row> csv(List<FileStatus> files) {
        Encoding charset = encoding;
        List<String> columns = new ArrayList<>();
        TreeMap<String, Integer> columnNumbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : csvColumns(files)) {
            if (columnNumbers.putIfAbsent(name, columns.size()) == null) {
                columns.add(name);
            }
        }
        List<String> names = List.copyOf(columns);
        JavaRDD<Row> rows = read(files, (file, source) -> {
            CsvTable table = closedWithTask(Readers.openCsv(file, source, charset));
            int[] targets = table.columns().stream()
                    .mapToInt(name -> Objects.requireNonNull(columnNumbers.get(name)))
                    .toArray();
            return () -> {
                List<@Nullable String> cells = table.next();
                if (cells == null) {
                    table.close();
                    return null;
                }
                @Nullable Object[] values = new Object[names.size() + 1];
                for (int i = 0; i < cells.size(); i++) {
                    values[targets[i]] = cells.get(i);
                }
                values[names.size()] = file;

                return RowFactory.create(values);
            };
        });
        return session.createDataFrame(rows, schema(names));
    }

    private List<String> csvColumns(List<FileStatus> files) {
        Encoding charset = encoding;
        JavaRDD<String> names = read(files, (file, source) -> {
            try (CsvTable table = Readers.openCsv(file, source, charset)) {
                for (List<@Nullable String> cells = table.next(); cells != null; cells = table.next()) {
                    if (table.explainExtraCells(cells) != null) {
                        throw new IOException("line " + table.line() + ": " + table.explainExtraCells(cells));
                    }
                }
                return new ArrayDeque<>(table.columns())::poll;
            }
        });
        return names.glom()
                .flatMap(part -> new LinkedHashSet<>(part).iterator())
                .collect();
    }

    private static StructType schema(List<String> names) {
        StructType schema = DataTypes.createStructType(names.stream()
                .map(name -> DataTypes.createStructField(name, DataTypes.StringType, true))
                .toList());
        return schema.add(TableFiles.FILE, DataTypes.StringType);
    }

    private <T> JavaRDD<T> read(List<FileStatus> files, Opener<T> opener) {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(session.sparkContext());
        SerializableConfiguration conf =
                new SerializableConfiguration(session.sessionState().newHadoopConf());
        List<Split> splits =
                files.stream().map(file -> Split.whole(file.getPath())).toList();
        return JavaSerialization.batches(context, splits, (splits.size() - 1) / context.defaultParallelism() + 1)
                .flatMap(List::iterator)
                .flatMap(split -> {
                    Rows<T> rows = Objects.requireNonNull(
                            withFileInErrors(split, () -> opener.open(split.file(), split.source(conf.value()))));
                    return Stream.generate(() -> withFileInErrors(split, rows))
                            .takeWhile(Objects::nonNull)
                            .iterator();
                });
    }

    /** A query may stop before a file's end, so the reader can't wait for that to be closed. */
    private static <T extends Closeable> T closedWithTask(T reader) {
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> IOUtils.closeQuietly(reader));
        return reader;
    }

    private static <T> @Nullable T withFileInErrors(Split split, Rows<T> step) {
        try {
            return step.next();
        } catch (IOException e) {
            throw Failure.usage("can't read " + split.file() + ": " + Failure.explain(e));
        }
    }
}
