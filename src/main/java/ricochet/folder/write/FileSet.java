package ricochet.folder.write;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import ricochet.folder.Statistics;
import ricochet.folder.parquet.TableWriter;
import ricochet.result.Column;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** The files that one task, or the driver, writes under a folder. A write that fails names its file. */
public final class FileSet implements Closeable {
    private static final int BUFFER = 64 << 10;

    private final Path root;
    private final Configuration conf;
    private final int part;
    private final List<TableWriter<?>> tables = new ArrayList<>();
    private final Deque<Closeable> open = new ArrayDeque<>();

    FileSet(Path root, Configuration conf, int part) {
        this.root = root;
        this.conf = conf;
        this.part = part;
    }

    public Configuration conf() {
        return conf;
    }

    /** The task's number, which keeps its file names apart from those of the others. */
    public int part() {
        return part;
    }

    /** A name such as {@code part-00007}. */
    public static String numbered(String prefix, int part) {
        return String.format(Locale.ROOT, "%s-%05d", prefix, part);
    }

    /** Starts this task's file of a table. */
    public <T> RowWriter<T> table(String folder, List<Column<T>> columns) throws IOException {
        TableWriter<T> table = new TableWriter<>(columns, create(tableFile(folder)), conf);
        tables.add(table);
        return table::write;
    }

    /** Starts this task's file of a table that has columns of any of Spark's types. */
    public RowWriter<InternalRow> table(String folder, SparkParquet format) {
        Path path = new Path(root, tableFile(folder));
        OutputWriter writer = format.open(path);
        open.push(() -> attempt(path, writer::close));
        return row -> attempt(path, () -> writer.write(row));
    }

    /** Writes a whole table that is small enough to hold. */
    public <T> void writeTable(Statistics.Contents<T> contents) throws IOException {
        RowWriter<T> rows = table(contents.table().folder(), contents.columns());
        for (T row : contents.rows()) {
            rows.write(row);
        }
    }

    private String tableFile(String folder) {
        return folder + "/" + numbered("part", part) + ".parquet";
    }

    public void writeText(String name, String text) throws IOException {
        create(name).write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Starts a file, which will be closed with this set. */
    public OutputStream create(String name) {
        Path path = Storage.child(root, name);
        NamedStream named = new NamedStream(path);
        attempt(path, () -> named.out = Storage.fileSystem(path, conf).create(path));
        OutputStream stream = new BufferedOutputStream(named, BUFFER);
        open.push(stream);
        return stream;
    }

    /** Completes every file. */
    void finish() throws IOException {
        for (TableWriter<?> table : tables) {
            table.finish();
        }
        tables.clear();
        close();
    }

    @Override
    public void close() throws IOException {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    /** Hadoop reports a full local disk as an Error. */
    private static void attempt(Path path, Step step) {
        try {
            step.run();
        } catch (IOException | FSError e) {
            throw Failure.failed("can't write " + Storage.display(path), e);
        }
    }

    private static final class NamedStream extends OutputStream {
        private final Path path;
        private OutputStream out = OutputStream.nullOutputStream();

        NamedStream(Path path) {
            this.path = path;
        }

        @Override
        public void write(int b) {
            attempt(path, () -> out.write(b));
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            attempt(path, () -> out.write(bytes, offset, length));
        }

        @Override
        public void close() {
            attempt(path, out::close);
        }
    }
}
