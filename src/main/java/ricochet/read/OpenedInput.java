package ricochet.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import ricochet.folder.FinishedFolder;
import ricochet.read.files.FileRecords;
import ricochet.read.files.InputFiles;
import ricochet.read.record.KeptField;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.read.record.Records;
import ricochet.read.table.InputTable;
import ricochet.read.table.TableRecords;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** An input that has been found and checked: files for our own readers, and tables that Spark reads. */
public final class OpenedInput {
    private final Spark spark;
    private final ReadSettings reading;
    private final List<FileStatus> files;
    private final List<InputTable> tables;
    private final InputFiles listing;
    private final List<QueryExecution> queries = new ArrayList<>();

    OpenedInput(
            Spark spark, ReadSettings reading, List<FileStatus> files, List<InputTable> tables, InputFiles listing) {
        tables.forEach(table -> table.requireColumns(reading.options()));
        this.spark = spark;
        this.reading = reading;
        this.files = files;
        this.tables = tables;
        this.listing = listing;
    }

    public ReadOptions options() {
        return reading.options();
    }

    /** The output folders of earlier runs whose results are part of the input. */
    public List<FinishedFolder> outputFolders() {
        return listing.outputFolders();
    }

    /** Every file as it was when it was listed; none for a table or a DataFrame. */
    public List<FileStatus> listedFiles() {
        return listing.files();
    }

    /** The kept columns with their types. */
    public List<KeptField> kept() {
        return reading.kept().stream().map(this::withTypeOfTables).toList();
    }

    /** A column that the user gave no type takes that of the tables, if the input has only tables and they all agree. */
    private KeptField withTypeOfTables(KeptField kept) {
        List<DataType> types = tables.stream()
                .flatMap(table -> table.find(kept.field()).stream())
                .map(field -> field.type().asNullable())
                .filter(type -> !type.equals(DataTypes.NullType))
                .distinct()
                .toList();
        boolean agreed = !kept.declared() && files.stream().allMatch(file -> file.getLen() == 0) && types.size() == 1;
        return agreed ? new KeptField(kept.field(), kept.column(), types.get(0), false) : kept;
    }

    /** The records of each task, with values for some or all of {@link #kept()}. They are closed when the task ends. */
    public JavaRDD<Records> tasks(List<KeptField> kept) throws IOException {
        ReadSettings wanted = reading.withKept(kept);
        List<JavaRDD<Records>> parts = new ArrayList<>();
        if (!files.isEmpty()) {
            parts.add(FileRecords.tasks(spark, files, wanted));
        }
        tables.forEach(table -> parts.add(TableRecords.tasks(spark, table, wanted, queries::add)));
        return union(parts);
    }

    /** To be called when the tasks have run. Our readers check their files themselves, but Spark's do not. */
    public void requireParquetUnchanged() {
        Set<FileStatus> text = Set.copyOf(files);
        listing.files().parallelStream().filter(file -> !text.contains(file)).forEach(listed -> {
            Path path = listed.getPath();
            FileStatus now =
                    Uncheck.get(() -> Storage.fileSystem(path, spark.hadoop()).getFileStatus(path));
            if (now.getLen() != listed.getLen()
                    || !Listing.isSameTime(listed.getModificationTime(), now.getModificationTime())) {
                throw ReadNotes.changed(Storage.display(path), "was rewritten during the run");
            }
        });
    }

    /** To be called when the tasks have run: see {@link Sessions#reportEnd}. */
    public void reportEnd() {
        queries.forEach(Sessions::reportEnd);
    }

    /** All the records, read on this thread with no SparkContext; empty if only Spark can read some of them. */
    public Optional<Records> withoutSpark() {
        return tables.isEmpty()
                ? Optional.of(FileRecords.onThisThread(files, spark.hadoop(), reading))
                : Optional.empty();
    }

    /** It joins halves, since a chain of hundreds of unions overflows the stack. */
    private static JavaRDD<Records> union(List<JavaRDD<Records>> parts) {
        int half = parts.size() / 2;
        return half == 0 ? parts.get(0) : union(parts.subList(0, half)).union(union(parts.subList(half, parts.size())));
    }
}
