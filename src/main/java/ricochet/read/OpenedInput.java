package ricochet.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import ricochet.game.Game;
import ricochet.read.files.FileRecords;
import ricochet.read.record.KeptField;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.read.table.InputTable;
import ricochet.read.table.TableRecords;
import ricochet.support.spark.Spark;

/** An input that has been found and checked: files for our own readers, and tables that Spark reads. */
public final class OpenedInput {
    /** In a slow game, one record can cost as much as thousands of others, so each core gets several tasks. */
    private static final int SLOW_TASKS_PER_CORE = 8;

    private final Spark spark;
    private final ReadSettings reading;
    private final List<FileStatus> files;
    private final List<InputTable> tables;

    OpenedInput(Spark spark, ReadSettings reading, List<FileStatus> files, List<InputTable> tables) {
        tables.forEach(table -> TableRecords.check(table, reading));
        this.spark = spark;
        this.reading = reading;
        this.files = files;
        this.tables = tables;
    }

    /** The kept columns with their types. One that was given none has that of the tables, if all the input agrees. */
    public List<KeptField> kept() {
        return reading.kept().stream()
                .map(kept -> {
                    Set<DataType> types = new HashSet<>();
                    tables.forEach(table -> table.find(kept.field())
                            .ifPresent(field -> types.add(field.type().asNullable())));
                    types.remove(DataTypes.NullType);
                    boolean agreed = !kept.declared() && files.isEmpty() && types.size() == 1;
                    return agreed
                            ? new KeptField(
                                    kept.field(),
                                    kept.column(),
                                    types.iterator().next(),
                                    false)
                            : kept;
                })
                .toList();
    }

    /** The records of each task, with values for some or all of {@link #kept()}. */
    public JavaRDD<Records> tasks(List<KeptField> kept) throws IOException {
        ReadSettings wanted = new ReadSettings(reading.game(), reading.options(), kept, reading.timeZone());
        List<JavaRDD<Records>> parts = new ArrayList<>();
        if (!files.isEmpty()) {
            parts.add(FileRecords.tasks(spark, files, wanted));
        }
        tables.forEach(table -> parts.add(TableRecords.tasks(spark, table, wanted)));
        return union(parts);
    }

    /** All the records, read on this thread with no SparkContext; empty if only Spark can read some of them. */
    public Optional<Records> withoutSpark() {
        return tables.isEmpty() ? Optional.of(FileRecords.here(files, spark.hadoop(), reading)) : Optional.empty();
    }

    /** By halves, since a chain of hundreds of unions overflows the stack. */
    private static JavaRDD<Records> union(List<JavaRDD<Records>> parts) {
        int half = parts.size() / 2;
        return half == 0 ? parts.get(0) : union(parts.subList(0, half)).union(union(parts.subList(half, parts.size())));
    }

    public static int fewestTasks(Spark spark, Game game) {
        return game.isSlow() ? SLOW_TASKS_PER_CORE * spark.context().defaultParallelism() : 1;
    }
}
