package ricochet.job.grade;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.when;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF3;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.folder.open.FolderTables;
import ricochet.job.prompts.Ask;
import ricochet.job.query.LineSink;
import ricochet.job.query.Query;
import ricochet.render.TableFormat;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;

/** {@code grade}: joins replies to boards by id, and grades each sample. Only counts reach the driver. */
public final class GradeJob implements Closeable {
    private static final int FIRST_RECORDS = 100;

    /** Boards that are alike are counted together, so the rows of this are few. */
    private static final String COUNTS = """
            select matches > 1 as ambiguous, tier, moves, samples, optimal, count(*) as ids, sum(valid) as valid,
                   sum(wrong) as wrong, sum(unreadable) as unreadable, sum(matches) as boards,
                   sum(if(id is null, samples, 1)) as unknown
            from (select id, matches, tier, moves, count(place) as samples,
                         count_if(grade = 'optimal') as optimal, count_if(grade = 'valid') as valid,
                         count_if(grade = 'wrong') as wrong, count_if(grade = 'unreadable') as unreadable
                  from graded group by id, matches, tier, moves)
            group by 1, 2, 3, 4, 5
            """;

    private final FolderTables tables;
    private final ReplyRecords records;
    private final Dataset<Row> graded;

    /** {@code replies} holds each record as a JSON object. */
    public GradeJob(FolderTables tables, JavaRDD<String> replies, ReplyRecords records, Ask ask) {
        this.tables = tables;
        this.records = records;
        Grader grader = new Grader(tables.folders().game(), ask);
        Dataset<Row> boards = tables.decidedResults()
                .groupBy("id")
                .agg(
                        functions.count("*").as("matches"),
                        functions.first("board").as("board"),
                        functions.first("moves").as("moves"),
                        functions.first("tier").as("tier"));
        Dataset<Row> samples = samples(replies, grader);
        UDF3<String, Integer, @Nullable String, String> grade =
                (board, moves, answer) -> grader.grade(board, moves, answer).code();
        Column gradable = col("matches").equalTo(1).and(col("place").isNotNull());
        graded = samples.join(boards, col("reply_id").equalTo(col("id")), "full_outer")
                .withColumn("id", functions.coalesce(col("id"), col("reply_id")))
                .withColumn(
                        "grade",
                        when(
                                gradable,
                                udf(grade, DataTypes.StringType).apply(col("board"), col("moves"), col("answer"))))
                .drop("board", "reply_id")
                .persist(StorageLevel.DISK_ONLY());
        graded.createOrReplaceTempView("graded");
    }

    /** Only the answers are shuffled, since a reply can be megabytes. */
    private Dataset<Row> samples(JavaRDD<String> json, Grader grader) {
        records.requireFields(json.map(records::outline).take(FIRST_RECORDS));
        JavaRDD<Row> rows = json.map(records::read)
                .flatMap(record -> record.samples().stream()
                        .map(sample -> RowFactory.create(record.id(), grader.answer(sample), sample == null))
                        .iterator());
        return tables.session()
                .createDataFrame(rows, StructType.fromDDL("reply_id STRING, answer STRING, absent BOOLEAN"))
                .withColumn("place", monotonically_increasing_id());
    }

    /** Exit 3 if no sample could be graded. */
    public ScoreSheet scores(Feedback feedback) {
        List<Scores.Group> groups = new ArrayList<>();
        long unknown = 0;
        long ambiguous = 0;
        long unanswered = 0;
        for (Row row : tables.session().sql(COUNTS).collectAsList()) {
            Boolean isAmbiguous = row.getAs("ambiguous");
            if (isAmbiguous == null) {
                unknown += count(row, "unknown");
            } else if (count(row, "samples") == 0) {
                unanswered += count(row, "boards");
            } else if (isAmbiguous) {
                ambiguous += count(row, "ids");
            } else {
                groups.add(group(row));
            }
        }
        if (groups.isEmpty()) {
            throw Failure.fellShort("no reply has the id of exactly one board in " + tables.folders()
                    + " (ids that match"
                    + " none: " + Numbers.whole(unknown) + "; several: " + Numbers.whole(ambiguous) + "); the field '"
                    + records.idField() + "' must hold the column id, or --id-field name the one that does");
        }
        long absent = graded.where(col("absent")).count();
        if (absent > 0) {
            feedback.warn(
                    Numbers.count(absent, "sample") + " had no text in the field '" + records.replyField()
                            + "', which counts as unreadable",
                    List.of());
        }
        return new ScoreSheet(new Scores(groups), new ScoreSheet.Gaps(unknown, ambiguous, unanswered));
    }

    private static Scores.Group group(Row row) {
        Map<Grade, Long> grades = new EnumMap<>(Grade.class);
        for (Grade grade : Grade.values()) {
            grades.put(grade, count(row, grade.code()) * (grade == Grade.OPTIMAL ? count(row, "ids") : 1));
        }
        return new Scores.Group(
                row.getAs("tier"),
                row.<Integer>getAs("moves"),
                count(row, "samples"),
                count(row, "optimal"),
                count(row, "ids"),
                grades);
    }

    private static long count(Row row, String column) {
        return row.<Long>getAs(column);
    }

    /** Prints a row for each sample, in the order of the replies. One whose id is unmatched has no grade. */
    public void printSamples(TableFormat format, LineSink lines) throws IOException {
        new Query("select id, answer, grade from graded where place is not null order by place", Map.of(), format)
                .run(tables, lines);
    }

    @Override
    public void close() {
        graded.unpersist();
    }
}
