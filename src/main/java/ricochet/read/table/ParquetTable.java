package ricochet.read.table;

import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import ricochet.support.Failure;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.ShippedConfiguration;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * Parquet files that share one schema. Spark is given only such files at a time, since it takes the schema of one file
 * for that of all.
 *
 * @param footer the footer of the first file
 * @param rowBytes the mean size of a row, in the row group where that is largest
 */
public record ParquetTable(List<Path> files, ParquetMetadata footer, long rowBytes) {
    /** Hadoop settings that open local files raw, as {@link Storage} does. */
    private static final Map<String, String> RAW_LOCAL_FILES =
            Map.of("fs.file.impl", RawLocalFileSystem.class.getName(), "fs.file.impl.disable.cache", "true");

    /** What the driver needs of each footer. A schema can be long, so a digest stands for it. */
    private record FileSchema(URI file, UUID schema, long rowBytes) implements Serializable {}

    /** Groups files by the schemas in their footers. The context is asked for only if the files are many. */
    public static List<ParquetTable> of(
            List<FileStatus> files, Configuration hadoop, Supplier<JavaSparkContext> context) {
        Configuration conf = new Configuration(hadoop);
        RAW_LOCAL_FILES.forEach(conf::set);
        Map<Object, List<FileSchema>> alike = new LinkedHashMap<>();
        for (FileSchema found :
                schemas(files.stream().map(file -> file.getPath().toUri()).toList(), conf, context)) {
            Object key = isHidden(new Path(found.file())) ? found.file() : found.schema();
            alike.computeIfAbsent(key, unused -> new ArrayList<>()).add(found);
        }
        return alike.values().stream()
                .map(schemas -> new ParquetTable(
                        schemas.stream().map(found -> new Path(found.file())).toList(),
                        metadata(schemas.get(0).file(), conf),
                        schemas.stream().mapToLong(FileSchema::rowBytes).max().orElseThrow()))
                .toList();
    }

    private static List<FileSchema> schemas(List<URI> files, Configuration conf, Supplier<JavaSparkContext> spark) {
        if (files.size() <= ParquetFiles.FEW) {
            return schemas(files, conf);
        }
        ShippedConfiguration shared = new ShippedConfiguration(conf);
        JavaSparkContext context = spark.get();
        return JavaSerialization.batches(context, files, files.size() / context.defaultParallelism() + 1)
                .map(batch -> JavaSerialization.pack(new ArrayList<>(schemas(batch, shared.value()))))
                .collect()
                .stream()
                .flatMap(packed -> JavaSerialization.<ArrayList<FileSchema>>unpack(packed).stream())
                .toList();
    }

    private static List<FileSchema> schemas(List<URI> files, Configuration conf) {
        List<FileSchema> schemas = new ArrayList<>();
        for (URI file : files) {
            ParquetMetadata metadata = metadata(file, conf);
            byte[] schema = metadata.getFileMetaData().getSchema().toString().getBytes(StandardCharsets.UTF_8);
            long rowBytes = metadata.getBlocks().stream()
                    .mapToLong(group -> group.getTotalByteSize() / Math.max(1, group.getRowCount()))
                    .max()
                    .orElse(0);
            schemas.add(new FileSchema(file, UUID.nameUUIDFromBytes(schema), rowBytes));
        }
        return schemas;
    }

    private static ParquetMetadata metadata(URI file, Configuration conf) {
        Path path = new Path(file);
        try (ParquetFileReader reader = ParquetFileReader.open(
                HadoopInputFile.fromPath(path, conf),
                HadoopReadOptions.builder(conf, path).build())) {
            return reader.getFooter();
        } catch (IOException | RuntimeException e) {
            throw Failure.failed(
                    "can't read " + Storage.display(path) + " as Parquet; it may be cut off or damaged", e);
        }
    }

    private static boolean isHidden(Path file) {
        return Listing.isHidden(file.getName());
    }

    /** What messages call it. */
    public String name() {
        return Storage.display(files.get(0));
    }

    /** The columns, and then {@link TableFiles#FILE}. The session must be Ricochet's own: see {@link Sessions}. */
    public Dataset<Row> read(SparkSession session) {
        ParquetTypes types = new ParquetTypes(files.get(0), footer.getFileMetaData(), session);
        Dataset<Row> rows = load(session, types);
        Column file = files.size() == 1
                ? lit(name())
                : functions
                        .udf(new ReadablePath(), DataTypes.StringType)
                        .apply(rows.metadataColumn("_metadata").getField("file_path"));
        return types.decode(rows.withColumn(TableFiles.FILE, file));
    }

    private Dataset<Row> load(SparkSession session, ParquetTypes types) {
        // The paths are literal, and NAME=value folders are left to the caller. Spark would pass over a
        // corrupt or missing file with no record to show for it.
        DataFrameReader reader = session.read()
                .options(RAW_LOCAL_FILES)
                .option("ignoreCorruptFiles", false)
                .option("ignoreMissingFiles", false)
                .option("__globPaths__", false)
                .option("recursiveFileLookup", true);
        try {
            reader.schema(types.stored());
            if (!isHidden(files.get(0))) {
                return reader.parquet(files.stream().map(Path::toString).toArray(String[]::new));
            }
            // Spark skips such a name even when it is given outright, so the file is mounted under another.
            String mount = "ricochet-" + UUID.randomUUID();
            return reader.option("fs.viewfs.impl.disable.cache", true)
                    .option(
                            "fs.viewfs.mounttable." + mount + ".link./table/file",
                            files.get(0).toUri().toString())
                    .parquet("viewfs://" + mount + "/table/file");
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.failed("can't read " + name(), e);
        }
    }

    /** Turns a file's URI into its readable path. Rows come file by file, so it remembers the last answer. */
    private static final class ReadablePath implements UDF1<String, String> {
        private static final long serialVersionUID = 1L;

        private Map.Entry<String, String> last = new AbstractMap.SimpleImmutableEntry<>("", "");

        @Override
        public String call(String uri) {
            Map.Entry<String, String> known = last;
            if (!known.getKey().equals(uri)) {
                known = new AbstractMap.SimpleImmutableEntry<>(uri, Storage.display(new Path(URI.create(uri))));
                last = known;
            }
            return known.getValue();
        }
    }
}
