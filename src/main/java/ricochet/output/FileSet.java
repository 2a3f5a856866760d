package ricochet.output;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSError;
import org.apache.hadoop.fs.Path;
import ricochet.error.Failure;
import ricochet.parquet.TableWriter;
import ricochet.schema.Column;
import ricochet.source.Storage;

/** The files that one task, or the driver, writes under a folder. A write that fails names its file. */
public final class FileSet implements Closeable {
    private static final int BUFFER = 64 << 10;

    private final Path root;
    private final Configuration conf;
    private final int part;
    private final List<TableWriter<?>> tables = new ArrayList<>();
    private final List<OutputStream> streams = new ArrayList<>();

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
    public <T> TableWriter<T> table(String folder, List<Column<T>> columns) throws IOException {
        TableWriter<T> table =
                new TableWriter<>(columns, create(folder + "/" + numbered("part", part) + ".parquet"), conf);
        tables.add(table);
        return table;
    }

    public void writeText(String name, String text) throws IOException {
        create(name).write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Starts a file, which {@link #finish()} will close. */
    public OutputStream create(String name) {
        Path path = new Path(root, name);
        NamedStream stream = new NamedStream(path);
        stream.attempt(() -> stream.out = Storage.fileSystem(path, conf).create(path));
        streams.add(new BufferedOutputStream(stream, BUFFER));
        return streams.get(streams.size() - 1);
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
        while (!streams.isEmpty()) {
            streams.remove(streams.size() - 1).close();
        }
    }

    private interface Step {
        void run() throws IOException;
    }

    private static final class NamedStream extends OutputStream {
        private final Path path;
        private OutputStream out = OutputStream.nullOutputStream();

        NamedStream(Path path) {
            this.path = path;
        }

        @Override
        public void write(int b) {
            attempt(() -> out.write(b));
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            attempt(() -> out.write(bytes, offset, length));
        }

        @Override
        public void close() {
            attempt(out::close);
        }

        /** Hadoop reports a full local disk as an Error. */
        void attempt(Step step) {
            try {
                step.run();
            } catch (IOException | FSError e) {
                throw Failure.failed("can't write " + Storage.display(path), e);
            }
        }
    }
}
