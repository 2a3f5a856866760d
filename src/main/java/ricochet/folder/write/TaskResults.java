package ricochet.folder.write;

import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.ReadNotes;
import ricochet.result.ResultRow;

/** The results of one task, in order. */
@FunctionalInterface
public interface TaskResults {
    /** The next result, or null after the last. */
    @Nullable
    ResultRow next();

    /** What the task noticed while it read its records; complete after the last result. */
    default ReadNotes notes() {
        return new ReadNotes(0);
    }

    /** The partitions of results that were not read from any input. */
    static JavaRDD<TaskResults> of(JavaRDD<ResultRow> results) {
        return results.mapPartitions(
                partition -> List.<TaskResults>of(() -> partition.hasNext() ? partition.next() : null)
                        .iterator());
    }
}
