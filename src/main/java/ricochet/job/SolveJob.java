package ricochet.job;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.error.Failure;
import ricochet.input.ReadOptions;
import ricochet.output.Manifest;
import ricochet.output.OutputFolder;
import ricochet.output.Staging;
import ricochet.render.Numbers;
import ricochet.schema.Reject;
import ricochet.schema.ResultColumns;
import ricochet.schema.Tally;
import ricochet.source.InputFiles;
import ricochet.source.Plan;
import ricochet.source.Storage;

/** {@code solve}: one Spark job with no shuffle, and a second, small one only if there are rejects. */
public record SolveJob(
        List<String> inputs,
        Destination destination,
        ReadOptions read,
        GoalRule rule,
        ResultColumns.Choice columns,
        @Nullable InvalidLimit maxInvalid) {

    private static final int OVERSIZED_NAMED = 3;

    public Outcome run(Spark spark) throws IOException {
        Manifest.Run run = new Manifest.Run("solve", options(), fullInputs(spark), Instant.now());
        try (OutputFolder folder = destination.open(spark)) {
            List<FileStatus> files = InputFiles.list(inputs, spark.hadoop(), folder.ownPaths());
            JavaSparkContext context = spark.context();
            Plan plan = Plan.of(files, read.format(), spark.conf(), context.defaultParallelism());
            warnOfOversized(plan, spark.feedback());

            Staging staging = folder.stage();
            SolveTask.Report report;
            try (Progress progress = spark.track("Solving")) {
                report = staging.write(
                        context.parallelize(plan.tasks(), plan.tasks().size()),
                        new SolveTask(read, rule, columns),
                        SolveTask.Report::merge);
            }
            Tally tally = report.tally();
            Rejects rejects = new Rejects(plan, report.rejects());
            rejects.write(context, staging);
            warnOfInvalid(tally, rejects.first(), spark.feedback());
            requireEnough(tally, folder);

            staging.writeStatistics(tally);
            folder.publish(Manifest.of(run, context.sc().applicationId(), tally));
            return Outcome.of(run, tally, folder);
        }
    }

    private static void warnOfOversized(Plan plan, Feedback feedback) {
        for (FileStatus file : plan.oversized().stream().limit(OVERSIZED_NAMED).toList()) {
            feedback.warn(
                    Storage.display(file.getPath()) + " can't be split, so one core will read all of it;"
                            + " uncompressed JSON Lines, or several smaller files, are read in parallel",
                    List.of());
        }
    }

    private static void warnOfInvalid(Tally tally, List<Reject> first, Feedback feedback) {
        long invalid = tally.count(Status.INVALID);
        if (invalid > 0) {
            List<String> lines = new ArrayList<>();
            first.forEach(reject -> lines.add(reject.sourceFile() + ":" + reject.line() + ": " + reject.message()));
            String rest = invalid > first.size() ? "; the first " + first.size() + ":" : ":";
            feedback.warn(Numbers.count(invalid, "invalid record") + rest, lines);
        }
    }

    private void requireEnough(Tally tally, OutputFolder folder) throws IOException {
        long invalid = tally.count(Status.INVALID);
        if (tally.records() == 0) {
            throw Failure.fellShort("no valid board: the input has no records");
        }
        boolean tooMany = maxInvalid != null && maxInvalid.isExceeded(invalid, tally.records());
        if (invalid == tally.records() || tooMany) {
            String cause = invalid == tally.records()
                    ? "no valid board in " + Numbers.count(invalid, "record")
                    : Numbers.count(invalid, "invalid record") + " of " + Numbers.whole(tally.records())
                            + " is more than --max-invalid " + maxInvalid;
            throw Failure.fellShort(
                    cause + "; no results were written, and the rejects are in " + folder.keepRejects());
        }
    }

    private List<String> fullInputs(Spark spark) throws IOException {
        List<String> paths = new ArrayList<>();
        for (String input : inputs) {
            paths.add(Storage.display(Storage.path(input, spark.hadoop())));
        }
        return paths;
    }

    private Map<String, @Nullable Object> options() {
        Map<String, @Nullable Object> options = new LinkedHashMap<>();
        options.put("goal_rule", rule.code());
        options.put("metrics", columns.metrics());
        options.put("no_board", !columns.board());
        options.put("max_invalid", maxInvalid == null ? null : maxInvalid.toString());
        options.put("input_format", read.format().name().toLowerCase(Locale.ROOT));
        options.put("board_field", read.boardField());
        options.put("id_field", read.idField());
        options.put("keep", read.keep());
        options.put("symbols", read.symbols().toString());
        options.put("overwrite", destination.overwrite());
        return options;
    }
}
