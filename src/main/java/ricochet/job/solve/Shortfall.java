package ricochet.job.solve;

import ricochet.folder.write.RunSummary;
import ricochet.support.Failure;

/** The input was read and counted, but too little of it is valid. */
public final class Shortfall extends Failure {
    private final transient RunSummary counted;

    Shortfall(String message, RunSummary counted) {
        super(FELL_SHORT, message, null);
        this.counted = counted;
    }

    /** The counts, which {@code --json} prints although no results were written. */
    public RunSummary counted() {
        return counted;
    }
}
