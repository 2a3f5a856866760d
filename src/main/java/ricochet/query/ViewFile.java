package ricochet.query;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import ricochet.error.Failure;
import ricochet.source.InputFiles;
import ricochet.source.Storage;

/** A JSON Lines, CSV or Parquet file, or a folder of them, that {@code --view} adds to a query. */
public final class ViewFile {
    private static final int HEAD_BYTES = 4096;

    private final String typed;
    private final List<Path> files;
    private final Charset charset;
    private final String head;

    /** Finds the files, without starting Spark. */
    public ViewFile(String typed, Configuration conf) throws IOException {
        this.typed = typed;
        this.files = InputFiles.list(List.of(typed), conf, path -> false).stream()
                .map(FileStatus::getPath)
                .toList();
        Path first = files.get(0);
        if (InputFiles.isHidden(first.getName())) {
            throw Failure.usage("Spark does not read " + typed + ", since its name starts with '_' or '.'; rename it");
        }
        try (InputStream in = Storage.fileSystem(first, conf).open(first)) {
            byte[] bytes = in.readNBytes(HEAD_BYTES);
            this.charset = bytes.length > 1 && bytes[0] + bytes[1] == (byte) 0xFE + (byte) 0xFF
                    ? StandardCharsets.UTF_16
                    : StandardCharsets.UTF_8;
            this.head = new String(bytes, charset).replace("\uFEFF", "").stripLeading();
        }
    }

    Dataset<Row> read(SparkSession session) {
        String[] paths = files.stream().map(Storage::literal).toArray(String[]::new);
        DataFrameReader reader = session.read().option("mode", "FAILFAST");
        try {
            if (head.startsWith("PAR1")) {
                return reader.parquet(paths);
            }
            if (files.get(0).getName().toLowerCase(Locale.ROOT).matches(".*\\.[ct]sv(\\.\\w+)?")) {
                Dataset<Row> rows = csv(reader, paths);
                // Reading it once now lets an error name the file.
                rows.javaRDD().count();
                return rows;
            }
            return reader.json(JsonRecords.of(session, files));
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.usage(
                    "can't read " + typed + " as JSON Lines, CSV (by its name) or Parquet: " + Failure.explain(e));
        }
    }

    /** Every column stays text: guessing types would turn the id 007 into 7. */
    private Dataset<Row> csv(DataFrameReader reader, String[] paths) {
        String header = head.lines().findFirst().orElse("");
        String separator = Stream.of(",", ";", "\t")
                .max(Comparator.comparingInt(candidate -> header.split(candidate, -1).length))
                .orElseThrow();
        boolean compressed = !files.get(0).getName().toLowerCase(Locale.ROOT).endsWith("sv");
        String byName = files.get(0).getName().toLowerCase(Locale.ROOT).contains(".tsv") ? "\t" : ",";
        return reader.option("header", true)
                .option("multiLine", true)
                .option("escape", "\"")
                .option("ignoreLeadingWhiteSpace", true)
                .option("ignoreTrailingWhiteSpace", true)
                .option("encoding", charset.name())
                .option("sep", compressed ? byName : separator)
                .csv(paths);
    }
}
