package ricochet.job.query;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.SparkThrowable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.NumericType;
import ricochet.read.table.TableFiles;
import ricochet.render.AlignedTable;
import ricochet.render.Csv;
import ricochet.render.TableFormat;
import ricochet.support.Failure;
import ricochet.support.Text;

/** {@code query}: runs SQL over a folder's tables, and prints the rows. The executors turn them into text. */
public record Query(String sql, Map<String, TableFiles> views, TableFormat format) {

    /** The session has the views of the folders already. */
    public void run(SparkSession session, LineSink print) throws IOException {
        views.forEach((name, file) -> file.read(session).createOrReplaceTempView(name));
        try {
            Dataset<Row> rows = session.sql(sql);
            List<String> names = ColumnNames.of(rows);
            if (names.isEmpty()) {
                return;
            }
            // A query's own names may repeat, or hold any character.
            Dataset<Row> numbered = rows.toDF(
                    IntStream.range(0, names.size()).mapToObj(i -> "c" + i).toArray(String[]::new));
            switch (format) {
                case TABLE -> printTable(numbered, names, print);
                case CSV -> printCsv(numbered, names, print);
                case JSONL -> printJson(numbered, names, print);
            }
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            refuseIfBadSql(e);
            throw e;
        }
    }

    /** The SQL standard's classes 22, 42 and 0A are faults of the query or its values, not of the system. */
    public static void refuseIfBadSql(Exception thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof AnalysisException analysis) {
                throw Failure.usage(firstLine(analysis));
            }
            if (cause instanceof SparkThrowable spark
                    && String.valueOf(spark.getSqlState()).matches("(22|42|0A|P0).*")) {
                throw Failure.usage(firstLine(cause));
            }
        }
    }

    private static String firstLine(Throwable error) {
        return String.valueOf(error.getMessage())
                .strip()
                .lines()
                .findFirst()
                .orElse("bad SQL")
                .replaceAll(";$", "");
    }

    private static void printTable(Dataset<Row> rows, List<String> names, LineSink print) throws IOException {
        // A printable cell has no tab in it.
        LinePages pages = new LinePages(cells(rows)
                .map(cells -> Arrays.stream(cells)
                        .map(cell -> cell == null ? "NULL" : Text.printable(cell))
                        .collect(Collectors.joining("\t"))));
        int[] widths = pages.lines()
                .map(line -> Arrays.stream(line.split("\t", -1))
                        .mapToInt(AlignedTable::width)
                        .toArray())
                .fold(
                        new int[names.size()],
                        (a, b) -> IntStream.range(0, a.length)
                                .map(i -> Math.max(a[i], b[i]))
                                .toArray());
        boolean[] numeric = new boolean[names.size()];
        for (int i = 0; i < numeric.length; i++) {
            numeric[i] = rows.schema().fields()[i].dataType() instanceof NumericType;
        }
        AlignedTable table = new AlignedTable(names, numeric, widths);
        for (String line : table.header()) {
            print.accept(line);
        }
        pages.forEach(line -> print.accept(table.row(List.of(line.split("\t", -1)))));
    }

    private static void printCsv(Dataset<Row> rows, List<String> names, LineSink print) throws IOException {
        LinePages pages = new LinePages(cells(rows).map(Query::csvLine));
        print.accept(csvLine(names.toArray(String[]::new)));
        pages.forEach(print);
    }

    /** A lone empty cell is quoted, since readers skip a blank line. */
    private static String csvLine(String[] cells) {
        String line = Arrays.stream(cells).map(Csv::cell).collect(Collectors.joining(","));
        return line.isEmpty() ? "\"\"" : line;
    }

    private static void printJson(Dataset<Row> rows, List<String> names, LineSink print) throws IOException {
        List<Column> fields = new ArrayList<>();
        names.forEach(name -> fields.add(col("c" + fields.size()).alias(name)));
        Column json = to_json(struct(fields.toArray(Column[]::new)), Map.of("ignoreNullFields", "false"));
        new LinePages(rows.select(json).javaRDD().map(row -> Text.printable(row.getString(0)))).forEach(print);
    }

    private static JavaRDD<String[]> cells(Dataset<Row> rows) {
        Column[] texts = Arrays.stream(rows.columns())
                .map(name -> col(name).cast("string"))
                .toArray(Column[]::new);
        return rows.select(texts)
                .javaRDD()
                .map(row ->
                        IntStream.range(0, row.size()).mapToObj(row::getString).toArray(String[]::new));
    }
}
