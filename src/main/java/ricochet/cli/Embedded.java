package ricochet.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.deploy.SparkSubmit;
import org.apache.spark.launcher.SparkSubmitArgumentsParser;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/**
 * spark-submit for {@code run.sh}. It takes the same options, and puts the jar between them and the command. A mistake
 * in them is one line and exit code 2.
 */
public final class Embedded extends SparkSubmitArgumentsParser {
    private final List<String> sparkOptions = new ArrayList<>();
    private final List<String> command = new ArrayList<>();

    /** {@code --quiet} and {@code --verbose}, which belong to the command even where they stand before it. */
    private final List<String> switches = new ArrayList<>();

    private Embedded() {}

    /** Takes the jar, the two arguments of {@link Sample}, and then the arguments of {@code run.sh}. */
    public static void main(String[] args) {
        try {
            Embedded parsed = new Embedded();
            parsed.parse(List.of(args).subList(3, args.length));
            boolean isSample = parsed.command.isEmpty();
            List<String> words = new ArrayList<>(parsed.sparkOptions);
            words.addAll(List.of("--class", (isSample ? Sample.class : Main.class).getName(), args[0]));
            words.addAll(isSample ? List.of(args[1], args[2]) : parsed.command);
            new SparkSubmit().doSubmit(words.toArray(String[]::new));
        } catch (Exception e) { // Main handles its own failures, so this one came before it.
            Terminal.system().error("bad Spark option: " + Failure.explain(e));
            System.exit(Failure.USAGE);
        }
    }

    /** Like {@link #handleUnknown}, this tells Spark's parser whether more of Spark's options may follow. */
    @Override
    protected boolean handle(String option, @Nullable String value) {
        switch (option) {
            case "--help", "--version" -> command.add(option);
            case "--verbose" -> switches.add(option);
            default -> sparkOptions.addAll(value == null ? List.of(option) : List.of(option, value));
        }
        return command.isEmpty();
    }

    @Override
    protected boolean handleUnknown(String word) {
        (word.equals("--quiet") ? switches : command).add(word);
        return command.isEmpty();
    }

    @Override
    protected void handleExtraArgs(List<String> arguments) {
        if (!command.isEmpty() && !command.get(0).startsWith("-")) {
            command.addAll(switches);
        }
        command.addAll(arguments);
    }
}
