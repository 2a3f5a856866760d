package ricochet.folder.write;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IORunnable;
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
    private final Deque<Closeable> open = new ArrayDeque<>();
    private long bytes;
    private long rows;

    FileSet(Path root, Configuration conf, int part) {
        this.root = root;
        this.conf = conf;
        this.part = part;
    }

    Configuration conf() {
        return conf;
    }

    /** A name such as {@code part-00007}. The number is the task's, which keeps its files apart from those of the others. */
    public String numbered(String prefix) {
        return String.format(Locale.ROOT, "%s-%05d", prefix, part);
    }

    /** The bytes written to all files, once they are closed. */
    long bytes() {
        return bytes;
    }

    /** The rows written to all tables. */
    public long rows() {
        return rows;
    }

    /** Starts this task's part of a table. */
    public <T> IOConsumer<T> table(String folder, List<Column<T>> columns) throws IOException {
        return new TablePart<>(folder, path -> {
            TableWriter<T> table = new TableWriter<>(columns, stream(path), conf);
            return new TableFile<>(table::write, table::finish);
        });
    }

    /** Starts this task's part of a table that has columns of any of Spark's types. */
    public IOConsumer<InternalRow> table(String folder, SparkParquet format) throws IOException {
        return new TablePart<>(folder, path -> {
            OutputWriter writer = format.open(path);
            return new TableFile<>(row -> attempt(path, () -> writer.write(row)), () -> {
                attempt(path, writer::close);
                FileStatus written = Listing.status(Storage.fileSystem(path, conf), path);
                bytes += written == null ? 0 : written.getLen();
            });
        });
    }

    /** Writes a whole table that is small enough to hold. */
    public <T> void writeTable(Statistics.Contents<T> contents) throws IOException {
        IOConsumer.forEach(contents.rows(), table(contents.table().folder(), contents.columns()));
    }

    public void writeText(String name, String text) throws IOException {
        create(name).write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Starts a file, which will be closed with this set. */
    public OutputStream create(String name) {
        OutputStream stream = stream(Storage.child(root, name));
        open.push(stream);
        return stream;
    }

    private OutputStream stream(Path path) {
        NamedStream named = new NamedStream(path);
        attempt(path, () -> named.out = Storage.fileSystem(path, conf).create(path));
        return new BufferedOutputStream(named, BUFFER);
    }

    /** Completes every file. */
    @Override
    public void close() throws IOException {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }

    /** Hadoop reports a full local disk as an Error. */
    private static void attempt(Path path, IORunnable step) {
        try {
            step.run();
        } catch (IOException | FSError e) {
            throw Failure.failed("can't write " + Storage.display(path), e);
        }
    }

    private record TableFile<T>(IOConsumer<T> rows, Closeable footer) {}

    /** A task's part of a table: one file, or as many as Spark's limit on the records of a file asks for. */
    private final class TablePart<T> implements IOConsumer<T> {
        private final long limit = conf.getLong("spark.sql.files.maxRecordsPerFile", 0);
        private final String prefix;
        private final IOFunction<Path, TableFile<T>> opener;
        private TableFile<T> file;
        private long written;

        TablePart(String folder, IOFunction<Path, TableFile<T>> opener) throws IOException {
            this.prefix = numbered(folder + "/part");
            this.opener = opener;
            this.file = openNext();
            open.push(() -> file.footer.close());
        }

        private TableFile<T> openNext() throws IOException {
            String suffix = limit > 0 ? String.format(Locale.ROOT, "-%05d", written / limit) : "";
            return opener.apply(new Path(root, prefix + suffix + ".parquet"));
        }

        @Override
        public void accept(T row) throws IOException {
            if (limit > 0 && written > 0 && written % limit == 0) {
                file.footer.close();
                file = openNext();
            }
            file.rows.accept(row);
            written++;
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
            write(new byte[] {(byte) b}, 0, 1);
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
