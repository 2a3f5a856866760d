package ricochet.read.table;

import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.HadoopReadOptions;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.hadoop.util.HadoopInputFile;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import ricochet.support.Failure;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.ShippedConfiguration;
import ricochet.support.spark.Spark;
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
    /** What the driver needs of each footer. Its group is a digest of the schema, unless the file must be read alone. */
    private record FileSchema(URI file, Object group, long rowBytes) implements Serializable {}

    /** Groups files by the schemas in their footers. Spark is started only if there are any. */
    public static List<ParquetTable> of(List<FileStatus> files, Spark spark) {
        if (files.isEmpty()) {
            return List.of();
        }
        Configuration conf = new Configuration(spark.hadoop());
        Storage.RAW_LOCAL_FILES.forEach(conf::set);
        ShippedConfiguration shipped = new ShippedConfiguration(conf);
        List<URI> uris = files.stream().map(file -> file.getPath().toUri()).toList();
        int perTask = uris.size() / spark.context().defaultParallelism() + 1;
        JavaRDD<URI> tasks =
                JavaSerialization.batches(spark.context(), uris, perTask).flatMap(List::iterator);
        Map<Object, List<FileSchema>> alike = JavaSerialization.collect(tasks, file -> schemaOf(file, shipped.value()))
                .collect(Collectors.groupingBy(FileSchema::group, LinkedHashMap::new, Collectors.toList()));
        return alike.values().stream()
                .map(schemas -> new ParquetTable(
                        schemas.stream().map(found -> new Path(found.file())).toList(),
                        metadata(schemas.get(0).file(), conf),
                        schemas.stream().mapToLong(FileSchema::rowBytes).max().orElseThrow()))
                .toList();
    }

    private static FileSchema schemaOf(URI file, Configuration conf) {
        ParquetMetadata metadata = metadata(file, conf);
        byte[] schema = metadata.getFileMetaData().getSchema().toString().getBytes(StandardCharsets.UTF_8);
        long rowBytes = metadata.getBlocks().stream()
                .mapToLong(group -> group.getTotalByteSize() / Math.max(1, group.getRowCount()))
                .max()
                .orElse(0);
        boolean hidden = Listing.isHidden(new Path(file).getName());
        return new FileSchema(file, hidden ? file : UUID.nameUUIDFromBytes(schema), rowBytes);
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

    /** What messages call it. */
    public String name() {
        return Storage.display(files.get(0));
    }

    /** The columns, and then the URI of each row's file. The session must be Ricochet's own: see {@link Sessions}. */
    public Dataset<Row> read(SparkSession session) {
        ParquetTypes types = new ParquetTypes(files.get(0), footer.getFileMetaData(), session);
        Dataset<Row> rows = load(session, types);
        Column file = files.size() == 1
                ? lit(files.get(0).toUri().toString())
                : rows.metadataColumn("_metadata").getField("file_path");
        return types.decode(rows.withColumn(TableFiles.FILE, file));
    }

    private Dataset<Row> load(SparkSession session, ParquetTypes types) {
        // The paths are literal, and NAME=value folders are left to the caller. Spark would pass over a
        // corrupt or missing file with no record to show for it.
        DataFrameReader reader = session.read()
                .options(Storage.RAW_LOCAL_FILES)
                .option("ignoreCorruptFiles", false)
                .option("ignoreMissingFiles", false)
                .option("__globPaths__", false)
                .option("recursiveFileLookup", true);
        try {
            reader.schema(types.stored());
            if (!Listing.isHidden(files.get(0).getName())) {
                return reader.parquet(files.stream().map(Path::toString).toArray(String[]::new));
            }
            // Spark skips such a name even when it is given outright, so the file is mounted under another.
            String mount = "ricochet-" + UUID.randomUUID();
            String target = files.get(0).toUri().toString();
            return reader.option("fs.viewfs.impl.disable.cache", true)
                    .option("fs.viewfs.mounttable." + mount + ".link./table/file", target)
                    .parquet("viewfs://" + mount + "/table/file");
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.failed("can't read " + name(), e);
        }
    }
}
