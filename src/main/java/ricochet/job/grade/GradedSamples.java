package ricochet.job.grade;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.monotonically_increasing_id;
import static org.apache.spark.sql.functions.udf;
import static org.apache.spark.sql.functions.when;
import static org.apache.spark.sql.functions.xxhash64;

import java.io.Closeable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF3;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import ricochet.core.Grade;
import ricochet.folder.open.FolderTables;
import ricochet.folder.write.SingleFile;
import ricochet.job.grade.GradeJob.Grader;
import ricochet.job.grade.SampleReader.Sample;
import ricochet.job.query.Query;
import ricochet.job.query.Query.TableFormat;
import ricochet.support.Text;

/** The table of every sample with its grade, kept on the executors' disks. Only counts reach the driver. */
final class GradedSamples implements Closeable {
    /**
     * The inner query has a row for each group and id, and the outer one counts the rows that are alike. An id matches
     * one board, several, or none (null).
     */
    private static final String COUNTS = """
            select name, matches > 1 as ambiguous, tier, moves, samples, optimal, count(*) as ids,
                   sum(valid) as valid, sum(wrong) as wrong, sum(unreadable) as unreadable,
                   sum(if(id is null, samples, 1)) as unknown, count_if(in_several_files) as in_several_files
            from (select %s as name, id, matches, tier, moves, count(*) as samples,
                         count_if(grade = 'optimal') as optimal, count_if(grade = 'valid') as valid,
                         count_if(grade = 'wrong') as wrong, count_if(grade = 'unreadable') as unreadable,
                         min(file_hash) != max(file_hash) as in_several_files
                  from graded group by 1, 2, 3, 4, 5)
            group by 1, 2, 3, 4, 5, 6
            """;

    private static final String ANSWERED = """
            select /*+ merge(splits) */ name, split, count(*) as boards
            from splits join (select distinct %s as name, id from graded) using (id) group by 1, 2
            """;

    private static final String DIFFERENCES = """
            with shares as (select group_name, id, count_if(grade = 'optimal') / count(*) as share
                            from graded where grade is not null group by 1, 2)
            select other.group_name, best.share - other.share as difference, count(*) as boards
            from shares best join shares other using (id) where best.group_name = :best group by 1, 2
            """;

    private final FolderTables tables;
    private final Dataset<Row> graded;
    private final Map<String, Long> boardsBySplit = new TreeMap<>();

    /** Reads and grades all the samples. */
    GradedSamples(FolderTables tables, JavaRDD<Sample> samples, Grader grader) {
        this.tables = tables;
        Dataset<Row> results = tables.decidedResults();
        Dataset<Row> splits = results.selectExpr("id", "nvl(split, 'train') as split");
        splits.createOrReplaceTempView("splits");
        List<Row> counts = splits.groupBy("split").count().collectAsList();
        counts.forEach(row -> boardsBySplit.put(row.getString(0), row.getLong(1)));
        Dataset<Row> boards = results.groupBy("id")
                .agg(
                        expr("count(*) as matches"),
                        expr("first(board) as board"),
                        expr("first(moves) as moves"),
                        expr("first(tier) as tier"));
        UDF3<String, Integer, @Nullable String, String> grade =
                (board, moves, answer) -> grader.grade(board, moves, answer).code();
        Column gradeOfRow = udf(grade, DataTypes.StringType).apply(col("board"), col("moves"), col("answer"));
        // Spark would broadcast boards that are small on disk, but they can be a thousand times larger in memory.
        graded = answers(samples, grader)
                .join(boards.hint("merge"), "id", "left")
                .withColumn("grade", when(col("matches").equalTo(1), gradeOfRow))
                .drop("board")
                .persist(StorageLevel.DISK_ONLY());
        graded.createOrReplaceTempView("graded");
        graded.count();
    }

    /** Only the answers are shuffled, since a reply can be megabytes. */
    private Dataset<Row> answers(JavaRDD<Sample> samples, Grader grader) {
        JavaRDD<Row> rows = samples.map(sample -> RowFactory.create(
                sample.id(), sample.group(), sample.file(), grader.answer(sample.text()), Text.code(sample.cause())));
        StructType schema =
                StructType.fromDDL("id STRING, group_name STRING, file STRING, answer STRING, cause STRING");
        return tables.session()
                .createDataFrame(rows, schema)
                .withColumn("file_hash", xxhash64(col("file")))
                .withColumn("place", monotonically_increasing_id())
                .drop("file");
    }

    /** The scores of all samples together. */
    ScoreSheet pooled() {
        return sheets("'all'").get(0);
    }

    List<ScoreSheet> byGroup() {
        return sheets("group_name");
    }

    /** A sheet for each value of an SQL expression. */
    private List<ScoreSheet> sheets(String name) {
        Map<String, List<Row>> answered = rowsByFirstColumn(ANSWERED.formatted(name), Map.of());
        List<ScoreSheet> sheets = new ArrayList<>();
        rowsByFirstColumn(COUNTS.formatted(name), Map.of())
                .forEach((group, counts) -> sheets.add(sheet(group, counts, answered.getOrDefault(group, List.of()))));
        return sheets;
    }

    private ScoreSheet sheet(String name, List<Row> counts, List<Row> answered) {
        List<Scores.AlikeBoards> boards = new ArrayList<>();
        long unknown = 0;
        long ambiguous = 0;
        long inSeveralFiles = 0;
        for (Row row : counts) {
            Boolean isAmbiguous = row.getAs("ambiguous");
            if (isAmbiguous == null) {
                unknown += getLong(row, "unknown");
            } else if (isAmbiguous) {
                ambiguous += getLong(row, "ids");
            } else {
                boards.add(alikeBoards(row));
                inSeveralFiles += getLong(row, "in_several_files");
            }
        }
        Map<String, Long> unanswered = new TreeMap<>(boardsBySplit);
        answered.forEach(row -> unanswered.merge(row.getAs("split"), -getLong(row, "boards"), Long::sum));
        return new ScoreSheet(name, new Scores(boards), unknown, ambiguous, unanswered, inSeveralFiles);
    }

    private static Scores.AlikeBoards alikeBoards(Row row) {
        long boards = getLong(row, "ids");
        Map<Grade, Long> grades = new EnumMap<>(Grade.class);
        for (Grade grade : Grade.values()) {
            // The optimal samples are counted for one board, and the others for all the row's boards.
            grades.put(grade, getLong(row, grade.code()) * (grade == Grade.OPTIMAL ? boards : 1));
        }
        int moves = row.getAs("moves");
        return new Scores.AlikeBoards(
                row.getAs("tier"), moves, getLong(row, "samples"), getLong(row, "optimal"), boards, grades);
    }

    /** Compares each of the other groups with the best one. */
    List<Comparison> compare(String best, List<String> others) {
        Map<String, List<Row>> differences = rowsByFirstColumn(DIFFERENCES, Map.of("best", best));
        List<Comparison> comparisons = new ArrayList<>();
        for (String other : others) {
            SortedMap<Double, Long> boards = new TreeMap<>();
            differences
                    .getOrDefault(other, List.of())
                    .forEach(row -> boards.put(row.getAs("difference"), getLong(row, "boards")));
            comparisons.add(Comparison.of(best, other, boards));
        }
        return comparisons;
    }

    /** Writes a row for each sample, in the order of the replies. One whose id is unmatched has no grade. */
    void write(Path file, Configuration conf, boolean withGroup) {
        String group = withGroup ? "group_name as `group`, " : "";
        String columns = "id, answer, grade, " + group + "if(grade = 'unreadable', cause, null) as cause";
        TableFormat format = file.getName().matches("(?is).*\\.csv") ? TableFormat.CSV : TableFormat.JSONL;
        Query query = new Query("select " + columns + " from graded order by place", Map.of(), format);
        SingleFile.write(file, conf, out -> query.run(tables.session(), line -> out.write(line + "\n")));
    }

    private Map<String, List<Row>> rowsByFirstColumn(String sql, Map<String, Object> parameters) {
        return tables.session().sql(sql, parameters).collectAsList().stream()
                .collect(Collectors.groupingBy(row -> row.getString(0)));
    }

    private static long getLong(Row row, String column) {
        return row.<Long>getAs(column);
    }

    @Override
    public void close() {
        graded.unpersist();
    }
}
