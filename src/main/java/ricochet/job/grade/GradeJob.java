package ricochet.job.grade;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.folder.FolderSet;
import ricochet.folder.open.FolderTables;
import ricochet.game.Game;
import ricochet.job.grade.SampleReader.Sample;
import ricochet.job.prompts.Ask;
import ricochet.read.Input;
import ricochet.read.decode.Encoding;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;

/** {@code grade}: reads replies, joins them to boards by id, grades each sample, and adds the grades up. */
public record GradeJob(FolderSet folders, List<String> replies, Encoding encoding, ReplyFields fields, Ask ask) {
    private static final Comparator<ScoreSheet> BEST_FIRST = Comparator.comparingDouble(
                    (ScoreSheet sheet) -> -sheet.scores().share(Grade.OPTIMAL).share())
            .thenComparing(sheet -> sheet.scores().samples() == 0)
            .thenComparing(ScoreSheet::name);

    private record TaskNotes(int task, ReplyNotes notes) implements Serializable {}

    /**
     * Warns of what was amiss in the replies, and gives the scores. A failure if no sample could be graded.
     *
     * @param output the file that gets a row for each sample, if any
     */
    public GradeReport run(Spark spark, @Nullable Path output) throws IOException {
        CollectionAccumulator<TaskNotes> sent = spark.context().sc().collectionAccumulator();
        JavaRDD<Sample> samples = samples(spark, sent);
        Grader grader = new Grader(folders.game(), ask);
        try (Closeable step = spark.describe("Grading");
                GradedSamples graded = new GradedSamples(new FolderTables(spark, folders), samples, grader)) {
            // A task that Spark ran twice has sent its notes twice.
            SortedMap<Integer, ReplyNotes> byTask = new TreeMap<>();
            sent.value().forEach(task -> byTask.put(task.task(), task.notes()));
            ReplyNotes notes = byTask.values().stream().reduce(new ReplyNotes(new ReadNotes(0)), ReplyNotes::add);
            notes.report(fields, spark.feedback());
            GradeReport report = report(graded, notes, spark.feedback());
            if (output != null) {
                graded.write(output, spark.hadoop(), /* withGroup= */ fields.by() != null);
            }
            return report;
        }
    }

    private JavaRDD<Sample> samples(Spark spark, CollectionAccumulator<TaskNotes> sent) throws IOException {
        ReplyFields named = fields; // The tasks get this, and not the whole job.
        ReadSettings reading = ReadSettings.wholeRecords(encoding, spark.hadoop());
        JavaRDD<Records> tasks =
                new Input.Paths(replies).open(spark, reading, path -> false).tasks(List.of());
        return tasks.flatMap(records -> {
            SampleReader reader = new SampleReader(named, new ReplyNotes(records.notes()));
            TaskCompletionListener send = task -> sent.add(new TaskNotes(task.partitionId(), reader.notes()));
            TaskContext.get().addTaskCompletionListener(send);
            return records.stream()
                    .flatMap(record -> reader.read(record).stream())
                    .iterator();
        });
    }

    private GradeReport report(GradedSamples graded, ReplyNotes notes, Feedback feedback) {
        ScoreSheet pooled = graded.pooled();
        if (pooled.scores().samples() == 0) {
            throw Failure.fellShort("no reply has the id of exactly one board in " + folders + " (ids that match none: "
                    + Numbers.whole(pooled.unknown()) + "; several: " + Numbers.whole(pooled.ambiguous())
                    + "); if another field holds the boards' ids, name it with --id-field");
        }
        if (fields.by() == null) {
            if (pooled.inSeveralFiles() > 0) {
                String pooling = "several files reply to " + Numbers.count(pooled.inSeveralFiles(), "board")
                        + ", and are scored as samples of one model; to score them apart, add --by FIELD,"
                        + " or --by file if each model has one file";
                feedback.warn(pooling);
            }
            return new GradeReport(pooled, List.of(), List.of(), notes);
        }
        List<ScoreSheet> groups = graded.byGroup().stream().sorted(BEST_FIRST).toList();
        List<String> names = groups.stream().map(ScoreSheet::name).toList();
        return new GradeReport(pooled, groups, graded.compare(names.get(0), names.subList(1, names.size())), notes);
    }

    /** Finds and grades the answers of one game. {@code ricochet_task.py} does the same. */
    record Grader(Game game, Ask ask) implements Serializable {
        private static final Pattern COUNT = Pattern.compile("-1|\\d+");

        @Nullable
        String answer(@Nullable String reply) {
            return game.findAnswer(reply);
        }

        Grade grade(String board, int moves, @Nullable String answer) {
            // A robot that starts on the goal has no moves to list, so 0 stands for its path.
            if (ask == Ask.COUNT || (moves == 0 && "0".equals(answer))) {
                if (answer == null || !COUNT.matcher(answer).matches()) {
                    return Grade.UNREADABLE;
                }
                return answer.equals(Integer.toString(moves)) ? Grade.OPTIMAL : Grade.WRONG;
            }
            return game.grade(board, moves, answer);
        }
    }
}
