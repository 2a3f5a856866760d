package ricochet.read.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import ricochet.read.record.Format;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** Tells Parquet files from those for the record readers. */
public final class ParquetFiles {
    /** So many are opened one by one on the driver. */
    static final int FEW = 64;

    private static final int SMALLEST = 12;

    private ParquetFiles() {}

    /**
     * The files that are Parquet, without starting Spark. Of a few, the content of each decides. Of many, the name does,
     * or else one file stands for those beside it with its extension; the record readers name any that this misses.
     */
    public static List<FileStatus> among(List<FileStatus> files, Format format, Configuration conf) {
        if (format != Format.AUTO) {
            return format == Format.PARQUET ? files : List.of();
        }
        if (files.size() <= FEW) {
            return files.stream()
                    .filter(file -> file.getLen() < SMALLEST ? isNamedSo(file) : startsSo(file, conf))
                    .toList();
        }
        Map<String, Boolean> samples = new HashMap<>();
        return files.stream()
                .filter(file -> isNamedSo(file)
                        || (file.getLen() >= SMALLEST
                                && !extension(file).matches("json|jsonl|ndjson|txt|csv|tsv|gz|zst|bz2")
                                && samples.computeIfAbsent(
                                        file.getPath().getParent() + "/" + extension(file),
                                        kind -> startsSo(file, conf))))
                .toList();
    }

    private static boolean isNamedSo(FileStatus file) {
        return extension(file).equals("parquet");
    }

    private static String extension(FileStatus file) {
        String name = file.getPath().getName().toLowerCase(Locale.ROOT);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
    }

    private static boolean startsSo(FileStatus file, Configuration conf) {
        try (InputStream in = Storage.fileSystem(file.getPath(), conf).open(file.getPath())) {
            return new String(in.readNBytes(4), StandardCharsets.ISO_8859_1).matches("PAR[1E]");
        } catch (IOException e) {
            throw Failure.failed("can't read " + Storage.display(file.getPath()), e);
        }
    }
}
