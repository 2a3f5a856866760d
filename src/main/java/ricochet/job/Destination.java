package ricochet.job;

import java.io.IOException;
import ricochet.output.OutputFolder;
import ricochet.parquet.Compressor;

/** Where a job is to write, and whether it may replace earlier results. */
public record Destination(String folder, boolean overwrite) {
    /** Refuses whatever would make writing fail later, and changes nothing yet. */
    OutputFolder open(Spark spark) throws IOException {
        Compressor.codec(spark.hadoop());
        OutputFolder output = new OutputFolder(folder, spark.hadoop());
        output.check(overwrite);
        return output;
    }
}
