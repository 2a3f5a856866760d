package ricochet.job;

import java.time.Duration;
import java.time.Instant;
import ricochet.output.Manifest;
import ricochet.output.OutputFolder;
import ricochet.schema.Tally;

/** What a job wrote, how long it took with Spark's start, and where it is. */
public record Outcome(Tally tally, Duration took, String folder) {
    static Outcome of(Manifest.Run run, Tally tally, OutputFolder folder) {
        return new Outcome(tally, Duration.between(run.startedAt(), Instant.now()), folder.toString());
    }
}
