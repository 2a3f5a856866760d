package ricochet.job.grade;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOConsumer;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.folder.FolderSet;
import ricochet.folder.open.FolderTables;
import ricochet.game.Game;
import ricochet.job.prompts.Ask;
import ricochet.job.query.Query.TableFormat;
import ricochet.read.Input;
import ricochet.read.decode.Encoding;
import ricochet.read.record.ReadSettings;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.Spark;

/** {@code grade}: reads replies, joins them to boards by id, grades each sample, and adds the grades up. */
public final class GradeJob implements Closeable {
    private static final Comparator<ScoreSheet> BEST_FIRST = Comparator.comparingDouble(
                    (ScoreSheet sheet) -> -sheet.scores().share(Grade.OPTIMAL).share())
            .thenComparing(sheet -> sheet.scores().samples() == 0)
            .thenComparing(ScoreSheet::name);

    /** The files of replies, and how to read them. */
    public record Replies(List<String> paths, Encoding encoding, ReplyFields fields) {}

    private record TaskNotes(int task, ReplyNotes notes) implements Serializable {}

    private final Spark spark;
    private final FolderSet folders;
    private final ReplyFields fields;
    private final ReplyNotes notes = new ReplyNotes();
    private final GradedSamples graded;

    /** Reads and grades every sample. */
    public GradeJob(Spark spark, FolderSet folders, Replies replies, Ask ask) throws IOException {
        this.spark = spark;
        this.folders = folders;
        this.fields = replies.fields();
        CollectionAccumulator<TaskNotes> sent = spark.context().sc().collectionAccumulator();
        graded = new GradedSamples(
                new FolderTables(spark, folders), samples(spark, replies, sent), new Grader(folders.game(), ask));
        // A task that Spark ran twice has sent its notes twice.
        SortedMap<Integer, ReplyNotes> byTask = new TreeMap<>();
        sent.value().forEach(task -> byTask.put(task.task(), task.notes()));
        byTask.values().forEach(notes::add);
    }

    private static JavaRDD<SampleReader.Sample> samples(
            Spark spark, Replies replies, CollectionAccumulator<TaskNotes> sent) throws IOException {
        ReplyFields fields = replies.fields();
        return new Input.Paths(replies.paths())
                .open(spark, ReadSettings.wholeRecords(replies.encoding(), spark.hadoop()), path -> false)
                .tasks(List.of())
                .flatMap(records -> {
                    SampleReader reader = new SampleReader(fields, new ReplyNotes());
                    TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> {
                        reader.notes().finishedReading(records.notes());
                        sent.add(new TaskNotes(task.partitionId(), reader.notes()));
                    });
                    return records.stream()
                            .flatMap(record -> reader.read(record).stream())
                            .iterator();
                });
    }

    /** Warns of what was amiss in the replies, and gives the scores. A failure if no sample could be graded. */
    public GradeReport report() {
        notes.report(fields, spark.feedback());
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
                spark.feedback().warn(pooling);
            }
            return new GradeReport(pooled, List.of(), List.of(), notes);
        }
        List<ScoreSheet> groups = graded.byGroup().stream().sorted(BEST_FIRST).toList();
        List<String> names = groups.stream().map(ScoreSheet::name).toList();
        return new GradeReport(pooled, groups, graded.compare(names.get(0), names.subList(1, names.size())), notes);
    }

    /** Prints the id, the answer and the grade of each sample, with {@code --by} its group, and why it is unreadable. */
    public void printSamples(TableFormat format, IOConsumer<String> lines) throws IOException {
        graded.print(fields.by() != null, format, lines);
    }

    @Override
    public void close() {
        graded.close();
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
