package ricochet.testing;

import java.util.ArrayList;
import java.util.List;
import ricochet.support.spark.Feedback;

/** Collects the warnings of a job that a test runs without the command line. */
public final class Warnings implements Feedback {
    public final List<String> messages = new ArrayList<>();

    @Override
    public void warn(String message, List<String> details) {
        messages.add(message);
    }
}
