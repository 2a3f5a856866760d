package ricochet.read.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;
import ricochet.read.record.WrittenBoard;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.Numbers;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;

/** Turns the records of CSV or JSON files into the rows of a view. */
final class ViewRows {
    /** As in Spark, this column has the text of a broken line of JSON, and the line's other columns are null. */
    private static final String CORRUPT_RECORD = "_corrupt_record";

    /** What a first pass over the records finds. */
    private record Survey(ReadNotes notes, long broken) implements Serializable {
        Survey merge(Survey later) {
            return new Survey(notes.merge(later.notes), broken + later.broken);
        }
    }

    private ViewRows() {}

    /** Spark works out the types. Its own reader of files would drop all that follows a line's first value. */
    static Dataset<Row> ofJson(Spark spark, SparkSession session, JavaRDD<Records> tasks, String name) {
        survey(spark, tasks, name, /* csv= */ false);
        JavaRDD<String> rows = tasks.flatMap(
                records -> records.stream().map(ViewRows::withFile).iterator());
        // Spark would empty the column that it takes for its own, and it meets no broken line here.
        Dataset<Row> table = session.read()
                .option("mode", "FAILFAST")
                .option("columnNameOfCorruptRecord", "")
                .json(session.createDataset(rows.rdd(), Encoders.STRING()));
        return table.schema().isEmpty() ? session.createDataFrame(List.<Row>of(), schema(List.of())) : table;
    }

    /** Every column stays text: guessing types would turn the id 007 into 7. */
    static Dataset<Row> ofCsv(Spark spark, SparkSession session, JavaRDD<Records> tasks, String name) {
        List<String> names = new ArrayList<>();
        TreeMap<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String column : survey(spark, tasks, name, /* csv= */ true).columns()) {
            if (numbers.putIfAbsent(column, names.size()) == null) {
                names.add(column);
            }
        }
        JavaRDD<InputRecord> records = tasks.flatMap(task -> task.stream().iterator());
        return session.createDataFrame(records.map(record -> csvRow(record, numbers)), schema(names));
    }

    private static Row csvRow(InputRecord record, Map<String, Integer> numbers) {
        @Nullable Object[] values = new Object[numbers.size() + 1];
        JsonNode cells = record.fault() == null ? record.tree(Json.MAPPER.reader()) : Json.object();
        for (Map.Entry<String, JsonNode> cell : cells.properties()) {
            values[Objects.requireNonNull(numbers.get(cell.getKey()))] =
                    cell.getValue().textValue();
        }
        values[numbers.size()] = record.origin().file();
        return RowFactory.create(values);
    }

    /** Reads every record, so that a fault is found before the query runs, as a usage failure. */
    private static ReadNotes survey(Spark spark, JavaRDD<Records> tasks, String name, boolean csv) {
        Survey all;
        try {
            all = JavaSerialization.collect(tasks, records -> survey(records, csv))
                    .reduce(Survey::merge)
                    .orElseThrow();
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.usage(String.valueOf(Failure.of(e).getMessage()));
        }

        all.notes().fileWarnings().forEach(spark.feedback()::warn);
        if (all.broken() > 0) {
            String row = "each is a row of nulls" + (csv ? "" : ", with its text in " + CORRUPT_RECORD);
            spark.feedback().warn(name + " has " + Numbers.count(all.broken(), "broken line") + "; " + row);
        }
        return all.notes();
    }

    private static Survey survey(Records records, boolean csv) {
        long broken = 0;
        for (InputRecord record = records.next(); record != null; record = records.next()) {
            WrittenBoard.Invalid fault = record.fault();
            // CSV has no column for the text of a broken row, which would be lost.
            if (fault != null && csv && record.text() != null) {
                throw Failure.usage("can't read " + record.origin() + ": " + fault.message());
            }
            broken += objects(record).isEmpty() ? 1 : 0;
        }
        return new Survey(records.notes(), broken);
    }

    /** The rows in a record: one object, or an array of them. Empty if it is anything else. */
    private static Optional<ArrayNode> objects(InputRecord record) {
        if (record.fault() != null) {
            return Optional.empty();
        }
        // Of two fields with one name, which Spark would refuse, a tree keeps only the last.
        JsonNode value = record.tree(Json.MAPPER.reader());
        ArrayNode rows = value.isArray()
                ? (ArrayNode) value
                : Json.MAPPER.createArrayNode().add(value);
        return IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).isObject())
                ? Optional.of(rows)
                : Optional.empty();
    }

    /** A record that stands for a whole file has no text, so its message takes that place. */
    private static ArrayNode brokenLine(InputRecord record) {
        WrittenBoard.Invalid fault = record.fault();
        ArrayNode rows = Json.MAPPER.createArrayNode();
        rows.addObject().put(CORRUPT_RECORD, record.text() == null && fault != null ? fault.message() : record.text());
        return rows;
    }

    private static String withFile(InputRecord record) {
        ArrayNode rows = objects(record).orElseGet(() -> brokenLine(record));
        rows.forEach(
                row -> ((ObjectNode) row).put(TableFiles.FILE, record.origin().file()));
        return rows.toString();
    }

    private static StructType schema(List<String> names) {
        StructType schema = DataTypes.createStructType(names.stream()
                .map(name -> DataTypes.createStructField(name, DataTypes.StringType, true))
                .toList());
        return schema.add(TableFiles.FILE, DataTypes.StringType);
    }
}
