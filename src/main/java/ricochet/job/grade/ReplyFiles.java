package ricochet.job.grade;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.spark.api.java.JavaRDD;
import ricochet.read.Input;
import ricochet.read.decode.Encoding;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.WrittenBoard;
import ricochet.result.Origin;
import ricochet.support.Failure;
import ricochet.support.spark.Spark;

/** Reads files of replies with the readers that boards use. */
public final class ReplyFiles {
    private ReplyFiles() {}

    /** Each record as a JSON object. A record that is none is a usage failure once it is read. */
    public static JavaRDD<String> read(Spark spark, List<String> paths, Encoding encoding) throws IOException {
        ReadSettings settings =
                ReadSettings.of(ReadOptions.wholeRecords(encoding), List.of(), /* slow= */ false, spark.hadoop());
        return new Input.Paths(paths)
                .open(spark, settings, path -> false)
                .tasks(List.of())
                .flatMap(records -> records.stream()
                        .map(record -> json(record, records.origin()))
                        .iterator());
    }

    private static String json(InputRecord record, Origin origin) {
        if (record.board() instanceof WrittenBoard.Invalid invalid) {
            throw Failure.usage("can't read " + origin + ": " + invalid.message());
        }
        return Objects.requireNonNull(record.board().json());
    }
}
