package ricochet.read.table;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.FilenameUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import ricochet.read.record.Format;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** Tells Parquet files from those for the record readers. */
public final class ParquetFiles {
    /** Up to this many files are opened one by one on the driver. */
    static final int FEW = 64;

    /** Parquet's magic bytes at both ends, and the footer's length. */
    private static final int SMALLEST_FILE = 12;

    private static final String KNOWN_EXTENSION = "parquet|json|jsonl|ndjson|txt|csv|tsv|gz|zst|bz2";

    private ParquetFiles() {}

    /**
     * The files that are Parquet, found without starting Spark. If the files are few, the first bytes of each decide. If
     * they are many, the extension decides; for an unknown extension, one file is opened for all that have it in its
     * folder. The readers of text refuse by name any Parquet file that this misses, and find no records in an empty file.
     */
    public static List<FileStatus> among(List<FileStatus> listed, Format format, Configuration conf) {
        List<FileStatus> files =
                listed.stream().filter(file -> file.getLen() != 0).toList();
        if (format != Format.AUTO) {
            return format == Format.PARQUET ? files : List.of();
        }
        Map<String, Boolean> samples = new HashMap<>();
        Predicate<FileStatus> isParquet = file -> {
            Path path = file.getPath();
            String extension = FilenameUtils.getExtension(path.getName()).toLowerCase(Locale.ROOT);
            if (file.getLen() < SMALLEST_FILE || (files.size() > FEW && extension.matches(KNOWN_EXTENSION))) {
                return extension.equals("parquet");
            }
            String kind = files.size() > FEW ? path.getParent() + "/" + extension : path.toString();
            return samples.computeIfAbsent(kind, unused -> startsWithMagic(file, conf));
        };
        return files.stream().filter(isParquet).toList();
    }

    private static boolean startsWithMagic(FileStatus file, Configuration conf) {
        try (InputStream in = Storage.open(file.getPath(), conf)) {
            return new String(in.readNBytes(4), StandardCharsets.ISO_8859_1).matches("PAR[1E]");
        } catch (IOException e) {
            throw Failure.failed("can't read " + Storage.display(file.getPath()), e);
        }
    }
}
