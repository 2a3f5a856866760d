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
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import ricochet.folder.Statistics;
import ricochet.folder.parquet.TableWriter;
import ricochet.result.Column;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** The files that one task, or the driver, writes under a folder. A write that fails names its file. */
public final class FileSet implements Closeable {
    private static final int BUFFER = 64 << 10;

    private final Path root;
    private final Configuration conf;
    private final int part;
    private final List<TableFiles<?>> tables = new ArrayList<>();
    private final Deque<Closeable> open = new ArrayDeque<>();
    private long bytes;
    private long rows;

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

    /** The bytes written to all files. It is complete after {@link #finish}. */
    long bytes() {
        return bytes;
    }

    /** The rows written to all tables. */
    long rows() {
        return rows;
    }

    /** Starts this task's part of a table. */
    public <T> RowWriter<T> table(String folder, List<Column<T>> columns) throws IOException {
        return new TableFiles<>(folder, name -> {
            OutputStream stream = create(name);
            TableWriter<T> table = new TableWriter<>(columns, stream, conf);
            return new TableFile<>(table::write, () -> {
                table.finish();
                open.remove(stream);
            });
        });
    }

    /** Starts this task's part of a table that has columns of any of Spark's types. */
    public RowWriter<InternalRow> table(String folder, SparkParquet format) throws IOException {
        return new TableFiles<>(folder, name -> {
            Path path = new Path(root, name);
            OutputWriter writer = format.open(path);
            Closeable closing = () -> attempt(path, writer::close);
            open.push(closing);
            return new TableFile<>(row -> attempt(path, () -> writer.write(row)), () -> {
                open.remove(closing);
                closing.close();
                FileStatus written = Listing.status(Storage.fileSystem(path, conf), path);
                bytes += written == null ? 0 : written.getLen();
            });
        });
    }

    /** Writes a whole table that is small enough to hold. */
    public <T> void writeTable(Statistics.Contents<T> contents) throws IOException {
        RowWriter<T> table = table(contents.table().folder(), contents.columns());
        for (T row : contents.rows()) {
            table.write(row);
        }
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
        for (TableFiles<?> table : tables) {
            table.file.finish().run();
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

    private record TableFile<T>(RowWriter<T> rows, Step finish) {}

    private interface TableFileOpener<T> {
        TableFile<T> open(String name) throws IOException;
    }

    /** A task's part of a table: one file, or as many as Spark's limit on the records of a file asks for. */
    private final class TableFiles<T> implements RowWriter<T> {
        private final long limit = conf.getLong("spark.sql.files.maxRecordsPerFile", 0);
        private final String prefix;
        private final TableFileOpener<T> opener;
        private TableFile<T> file;
        private int files;
        private long rowsOfFile;

        TableFiles(String folder, TableFileOpener<T> opener) throws IOException {
            this.prefix = folder + "/" + numbered("part", part);
            this.opener = opener;
            this.file = opener.open(nextName());
            tables.add(this);
        }

        private String nextName() {
            return (limit > 0 ? numbered(prefix, files++) : prefix) + ".parquet";
        }

        @Override
        public void write(T row) throws IOException {
            if (limit > 0 && rowsOfFile == limit) {
                file.finish().run();
                file = opener.open(nextName());
                rowsOfFile = 0;
            }
            file.rows().write(row);
            rowsOfFile++;
            rows++;
        }
    }

    private final class NamedStream extends OutputStream {
        private final Path path;
        private OutputStream out = OutputStream.nullOutputStream();

        NamedStream(Path path) {
            this.path = path;
        }

        @Override
        public void write(int b) {
            attempt(path, () -> out.write(b));
            bytes++;
        }

        @Override
        public void write(byte[] array, int offset, int length) {
            attempt(path, () -> out.write(array, offset, length));
            bytes += length;
        }

        @Override
        public void close() {
            attempt(path, out::close);
        }
    }
}
