package ricochet.testing;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Progressable;

/** Local files under {@code faulty:}, with the fault that the Hadoop configuration asks for. */
public final class FaultyFileSystem extends QuickFiles.Raw {
    /** From the change with this number on, no change works: what a killed process leaves behind. */
    public static final String STOP_AT = "faulty.stop-at";

    /** The change with this number waits for {@link #meanwhile}: what a paused process lets happen. */
    public static final String PAUSE_AT = "faulty.pause-at";

    /** Writing to a file whose path matches fails after its first bytes. */
    public static final String FULL_AT = "faulty.full-at";

    private static final AtomicInteger CHANGES = new AtomicInteger();

    private static volatile Runnable meanwhile;

    /** The Spark settings for one fault. */
    public static Map<String, String> settings(String fault, Object value) {
        CHANGES.set(0);
        Map<String, String> settings = new HashMap<>();
        settings.put("spark.hadoop.fs.faulty.impl", FaultyFileSystem.class.getName());
        settings.put("spark.hadoop.fs.faulty.impl.disable.cache", "true");
        settings.put("spark.hadoop." + fault, value.toString());
        return settings;
    }

    public static void whilePaused(Runnable other) {
        meanwhile = other;
    }

    public static int changes() {
        return CHANGES.get();
    }

    @Override
    public URI getUri() {
        return URI.create("faulty:///");
    }

    @Override
    public String getScheme() {
        return "faulty";
    }

    @Override
    public FSDataOutputStream create(
            Path path, boolean overwrite, int bufferSize, short replication, long blockSize, Progressable progress)
            throws IOException {
        change("create " + path);
        FSDataOutputStream file = super.create(path, overwrite, bufferSize, replication, blockSize, progress);
        if (!path.toString().matches(getConf().get(FULL_AT, ""))) {
            return file;
        }
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                if (file.size() == 10) {
                    throw new IOException("No space left on device");
                }
                file.write(b);
            }

            @Override
            public void close() throws IOException {
                file.close();
            }
        };
        return new FSDataOutputStream(full, null);
    }

    @Override
    public boolean rename(Path from, Path to) throws IOException {
        change("rename " + to);
        return super.rename(from, to);
    }

    @Override
    public boolean delete(Path path, boolean recursive) throws IOException {
        change("delete " + path);
        return super.delete(path, recursive);
    }

    private void change(String what) throws IOException {
        int number = CHANGES.incrementAndGet();
        if (number == getConf().getInt(PAUSE_AT, 0)) {
            meanwhile.run();
        }
        if (number >= getConf().getInt(STOP_AT, Integer.MAX_VALUE)) {
            throw new IOException("stopped before: " + what);
        }
    }
}
