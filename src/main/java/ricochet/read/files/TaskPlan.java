package ricochet.read.files;

import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.network.util.JavaUtils;
import ricochet.read.decode.Compression;
import ricochet.read.record.Format;
import ricochet.support.storage.Storage;

/**
 * The input, in order, cut into tasks of equal work: large files are split and small ones packed together.
 *
 * @param oversized files that can't be split and will hold the job up
 */
public record TaskPlan(List<Task> tasks, List<FileStatus> oversized) {
    private static final long MIN_TASK_BYTES = 4 << 20;
    private static final int HOSTS = 3;

    /** Reading a file that can't be split mostly means decompressing it, to several times its size. */
    private static final int WHOLE_FILE_WEIGHT = 5;

    /** Splits, about how many bytes they hold, and the hosts that store most of the largest one. */
    public record Task(List<Split> splits, long bytes, List<String> hosts) implements Serializable {}

    private record Piece(FileStatus file, long start, long end, long bytes) {}

    /** Follows Spark's two settings for file sources. The default cost of opening a file is lower, since our readers start quickly. */
    public static TaskPlan of(List<FileStatus> files, Format format, Configuration conf, int cores) throws IOException {
        long maxBytes = Math.max(1, JavaUtils.byteStringAsBytes(conf.get("spark.sql.files.maxPartitionBytes", "128m")));
        long openCost = JavaUtils.byteStringAsBytes(conf.get("spark.sql.files.openCostInBytes", "64k"));
        long total = files.stream().mapToLong(f -> cost(f, format) + openCost).sum();
        long waves = Math.max(1, divideUp(divideUp(total, maxBytes), cores));
        long target = Math.min(maxBytes, Math.max(MIN_TASK_BYTES, divideUp(total, waves * cores)));

        List<List<Piece>> groups = new ArrayList<>();
        long room = 0;
        for (FileStatus file : files) {
            long start = 0;
            do {
                // A file that can't be split goes to the task that has room for the greater part of it.
                boolean overflows =
                        isUnsplittable(file, format) && (cost(file, format) > 2 * room || cost(file, format) >= target);
                if (room <= 0 || overflows) {
                    groups.add(new ArrayList<>());
                    room = target;
                }
                boolean takesRest = isUnsplittable(file, format) || file.getLen() - start <= room + target / 100;
                long end = takesRest ? file.getLen() : start + room;
                long bytes = takesRest ? cost(file, format) - start : room;
                groups.get(groups.size() - 1).add(new Piece(file, start, end, bytes));
                room -= bytes + openCost;
                start = end;
            } while (start < file.getLen());
        }
        List<Task> tasks = new ArrayList<>();
        for (List<Piece> group : groups) {
            tasks.add(task(group, conf));
        }
        Predicate<FileStatus> oversized = file -> isUnsplittable(file, format) && cost(file, format) > target;
        return new TaskPlan(tasks, files.stream().filter(oversized).toList());
    }

    private static Task task(List<Piece> pieces, Configuration conf) throws IOException {
        // A file's last split is open-ended, in case the file system could not tell the length.
        List<Split> splits = pieces.stream()
                .map(p -> new Split(p.file, p.start, p.end == p.file.getLen() ? Long.MAX_VALUE : p.end))
                .toList();
        Piece largest = Collections.max(pieces, Comparator.comparingLong(Piece::bytes));
        return new Task(splits, pieces.stream().mapToLong(Piece::bytes).sum(), hosts(largest, conf));
    }

    private static List<String> hosts(Piece piece, Configuration conf) throws IOException {
        Map<String, Long> bytes = new TreeMap<>();
        for (BlockLocation block : Storage.fileSystem(piece.file.getPath(), conf)
                .getFileBlockLocations(piece.file, piece.start, piece.end - piece.start)) {
            long shared = Math.min(piece.end, block.getOffset() + block.getLength())
                    - Math.max(piece.start, block.getOffset());
            Arrays.stream(block.getHosts()).forEach(host -> bytes.merge(host, shared, Long::sum));
        }
        // A file system without blocks names this host for every file.
        bytes.remove("localhost");
        return bytes.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(HOSTS)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Whether the name and the format alone show that one task must read a file from its start. */
    private static boolean isUnsplittable(FileStatus file, Format format) {
        String name = file.getPath().getName();
        Format named = format.forName(name);
        return Compression.isArchiveName(name) || (named != Format.AUTO && named != Format.JSONL);
    }

    private static long cost(FileStatus file, Format format) {
        return file.getLen() * (isUnsplittable(file, format) ? WHOLE_FILE_WEIGHT : 1);
    }

    private static long divideUp(long a, long b) {
        return -Math.floorDiv(-a, b);
    }
}
