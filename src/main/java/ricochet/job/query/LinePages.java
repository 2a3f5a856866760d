package ricochet.job.query;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import scala.Tuple2;

/**
 * Brings lines to the driver in order, a few megabytes at a time. Spark's own iterator fetches a whole partition, and
 * one partition of boards can be larger than the heap.
 */
public final class LinePages {
    public static final int BYTES = 4 << 20;

    private static final int AT_ONCE = 4;

    private final JavaRDD<byte[]> pages;
    private final int count;

    /** Computes all the lines, so that a failure comes before any output. */
    public LinePages(JavaRDD<String> lines) {
        this.pages = lines.mapPartitions(LinePages::paginate).persist(StorageLevel.DISK_ONLY());
        this.count = Math.toIntExact(pages.count());
    }

    private static Iterator<byte[]> paginate(Iterator<String> lines) {
        return Stream.generate(() -> nextPage(lines))
                .takeWhile(page -> page.length > 0)
                .iterator();
    }

    private static byte[] nextPage(Iterator<String> lines) {
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        while (page.size() < BYTES && lines.hasNext()) {
            page.writeBytes(lines.next().getBytes(StandardCharsets.UTF_8));
            page.write('\n');
        }
        return page.toByteArray();
    }

    JavaRDD<String> lines() {
        return pages.flatMap(page -> split(page).iterator());
    }

    public void forEach(IOConsumer<String> sink) throws IOException {
        Iterator<byte[]> fetched = count <= AT_ONCE
                ? pages.collect().iterator()
                : pages.zipWithIndex()
                        .mapToPair(Tuple2::swap)
                        .partitionBy(new HashPartitioner(count))
                        .values()
                        .toLocalIterator();
        while (fetched.hasNext()) {
            for (String line : split(fetched.next())) {
                sink.accept(line);
            }
        }
        pages.unpersist(false);
    }

    private static List<String> split(byte[] page) {
        return List.of(new String(page, 0, page.length - 1, StandardCharsets.UTF_8).split("\n", -1));
    }
}
