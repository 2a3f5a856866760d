package ricochet.job.query;

import static org.apache.spark.sql.functions.array;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.to_json;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.SparkThrowable;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import ricochet.read.table.TableFiles;
import ricochet.render.AlignedTable;
import ricochet.render.Csv;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.spark.DataFrames;

/** {@code query}: runs SQL over a folder's tables, and prints the rows. The executors turn them into text. */
public record Query(String sql, Map<String, TableFiles> views, TableFormat format) {
    /** The session has the views of the folders already. */
    public void run(SparkSession session, IOConsumer<String> print) throws IOException {
        views.forEach((name, file) -> file.read(session).createOrReplaceTempView(name));
        withUsersSql(() -> {
            Dataset<Row> rows = session.sql(sql);
            List<String> names = ColumnNames.of(rows);
            if (!names.isEmpty()) {
                switch (format) {
                    case TABLE -> printTable(DataFrames.numbered(rows), names, print);
                    case CSV -> printCsv(DataFrames.numbered(rows), names, print);
                    case JSONL -> printJson(DataFrames.numbered(rows), names, print);
                }
            }
            return rows;
        });
    }

    /** Does work that runs a user's SQL. The SQL standard's classes 22, 42 and 0A are faults of that SQL, not of the system. */
    public static <T> T withUsersSql(IOSupplier<T> work) throws IOException {
        try {
            return work.get();
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            for (Throwable cause : ExceptionUtils.getThrowableList(e)) {
                String state = cause instanceof SparkThrowable spark ? String.valueOf(spark.getSqlState()) : "";
                if (cause instanceof AnalysisException || state.matches("(22|42|0A|P0).*")) {
                    throw Failure.usage(
                            String.valueOf(cause.getMessage()).strip().split(";?(\\R|$)", 2)[0]);
                }
            }
            throw e;
        }
    }

    private static void printTable(Dataset<Row> rows, List<String> names, IOConsumer<String> print) throws IOException {
        // A printable cell has no tab in it.
        LinePages pages = new LinePages(cells(rows)
                .map(cells -> cells.stream()
                        .map(cell -> cell == null ? "NULL" : Text.printable(cell))
                        .collect(Collectors.joining("\t"))));
        int[] widths = pages.lines()
                .map(line -> AlignedTable.widths(List.of(line.split("\t", -1))))
                .fold(new int[names.size()], AlignedTable::wider);
        StructField[] fields = rows.schema().fields();
        AlignedTable table = new AlignedTable(names, i -> fields[i].dataType() instanceof NumericType, widths);
        for (String line : table.header()) {
            print.accept(line);
        }
        pages.forEach(line -> print.accept(table.row(List.of(line.split("\t", -1)))));
    }

    private static void printCsv(Dataset<Row> rows, List<String> names, IOConsumer<String> print) throws IOException {
        LinePages pages = new LinePages(cells(rows).map(Query::csvLine));
        print.accept(csvLine(names));
        pages.forEach(print);
    }

    /** A lone empty cell is quoted, since readers skip a blank line. */
    private static String csvLine(List<? extends @Nullable String> cells) {
        String line = cells.stream().map(Csv::cell).collect(Collectors.joining(","));
        return line.isEmpty() ? "\"\"" : line;
    }

    private static void printJson(Dataset<Row> rows, List<String> names, IOConsumer<String> print) throws IOException {
        List<Column> fields = new ArrayList<>();
        names.forEach(name -> fields.add(col("c" + fields.size()).alias(name)));
        Column json = to_json(struct(fields.toArray(Column[]::new)), Map.of("ignoreNullFields", "false"));
        new LinePages(rows.select(json).javaRDD().map(row -> Text.printable(row.getString(0)))).forEach(print);
    }

    private static JavaRDD<List<@Nullable String>> cells(Dataset<Row> rows) {
        Stream<Column> texts =
                Arrays.stream(rows.columns()).map(name -> col(name).cast("string"));
        return rows.select(array(texts.toArray(Column[]::new))).javaRDD().map(row -> row.getList(0));
    }

    /** The ways to print the rows of a query. */
    public enum TableFormat {
        TABLE,
        CSV,
        JSONL
    }
}
