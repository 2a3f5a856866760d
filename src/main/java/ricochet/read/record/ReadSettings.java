package ricochet.read.record;

import java.io.Serializable;
import java.time.ZoneId;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import ricochet.read.decode.Encoding;

/**
 * All that a task must know to read its records.
 *
 * @param timeZone for kept timestamps that name none
 * @param slow whether the work on a record costs far more than reading it, so that even a small input needs every core
 */
public record ReadSettings(ReadOptions options, List<KeptField> kept, String timeZone, boolean slow)
        implements Serializable {
    /** One slow record can cost as much as thousands of others, so each core gets several tasks. */
    private static final int SLOW_TASKS_PER_CORE = 8;

    public ReadSettings {
        options = options.withKeep(kept.stream().map(KeptField::field).toList());
    }

    public static ReadSettings of(ReadOptions options, List<KeptField> kept, boolean slow, Configuration conf) {
        return new ReadSettings(options, kept, timeZone(conf), slow);
    }

    /** For records with any fields, such as replies and the rows of a view. */
    public static ReadSettings wholeRecords(Encoding encoding, Configuration conf) {
        return of(ReadOptions.wholeRecords(encoding), List.of(), /* slow= */ false, conf);
    }

    /** The time zone of Spark's session. */
    public static String timeZone(Configuration conf) {
        return conf.get("spark.sql.session.timeZone", ZoneId.systemDefault().getId());
    }

    public ReadSettings withKept(List<KeptField> others) {
        return new ReadSettings(options, others, timeZone, slow);
    }

    public int fewestTasks(int cores) {
        return slow ? SLOW_TASKS_PER_CORE * cores : 1;
    }
}
