package ricochet.source;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.SparkConf;
import ricochet.input.Format;
import ricochet.input.Readers;

/**
 * The input, in order, cut into tasks of equal work: large files are split and small ones packed together.
 *
 * @param oversized files that can't be split and will hold the job up
 */
public record Plan(List<List<Split>> tasks, List<FileStatus> oversized) {
    private static final long MIN_TASK_BYTES = 4 << 20;

    /** Reading a file that can't be split mostly means decompressing it, to several times its size. */
    private static final int WHOLE_FILE_WEIGHT = 5;

    /** Follows Spark's two settings for file sources, but opening a file costs this reader far less by default. */
    public static Plan of(List<FileStatus> files, Format format, SparkConf conf, int cores) {
        long maxBytes = Math.max(1, conf.getSizeAsBytes("spark.sql.files.maxPartitionBytes", "128m"));
        long openCost = conf.getSizeAsBytes("spark.sql.files.openCostInBytes", "64k");
        long total = files.stream().mapToLong(f -> cost(f, format) + openCost).sum();
        long waves = Math.max(1, divideUp(divideUp(total, maxBytes), cores));
        long target = Math.min(maxBytes, Math.max(MIN_TASK_BYTES, divideUp(total, waves * cores)));

        List<List<Split>> tasks = new ArrayList<>();
        long room = 0;
        for (FileStatus file : files) {
            long start = 0;
            do {
                if (room <= 0 || (isWhole(file, format) && cost(file, format) >= target)) {
                    tasks.add(new ArrayList<>());
                    room = target;
                }
                boolean rest = isWhole(file, format) || file.getLen() - start <= room + target / 100;
                long end = rest ? file.getLen() : start + room;
                // The last split is open-ended, in case the file system could not tell the length.
                tasks.get(tasks.size() - 1).add(new Split(file.getPath(), start, rest ? Long.MAX_VALUE : end));
                room -= rest ? cost(file, format) - start + openCost : room;
                start = end;
            } while (start < file.getLen());
        }
        List<FileStatus> oversized = files.stream()
                .filter(file -> isWhole(file, format) && cost(file, format) > target)
                .toList();
        return new Plan(tasks, oversized);
    }

    private static boolean isWhole(FileStatus file, Format format) {
        return Readers.isWhole(file.getPath().getName(), format);
    }

    private static long cost(FileStatus file, Format format) {
        return file.getLen() * (isWhole(file, format) ? WHOLE_FILE_WEIGHT : 1);
    }

    private static long divideUp(long a, long b) {
        return -Math.floorDiv(-a, b);
    }
}
