package ricochet.cli;

import org.apache.spark.deploy.SparkSubmit;
import ricochet.support.Failure;

/** spark-submit for {@code run.sh}: the same options, but a mistake in them is one line and exit code 2. */
public final class Embedded {
    private Embedded() {}

    public static void main(String[] args) {
        try {
            new SparkSubmit().doSubmit(args);
        } catch (Exception e) { // Main handles its own failures, so this one came before it.
            Terminal.system().error("bad Spark option: " + Failure.explain(e));
            System.exit(Failure.USAGE);
        }
    }
}
