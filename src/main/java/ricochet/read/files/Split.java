package ricochet.read.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.Arrays;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkEnv;
import org.apache.spark.executor.InputMetrics;
import ricochet.read.format.Readers;
import ricochet.read.format.RecordReader;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.ReadOptions;
import ricochet.support.Numbers;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * A byte range of an input file, and that file as it was listed. It is not a record because the Kryo in Spark can't
 * serialize one.
 */
final class Split implements Serializable {
    private static final int HEAD_BYTES = 1024;

    private final String uri;
    private final long start;
    private final long end;
    private final long listedLength;
    private final long listedTime;
    private final long plannedAt = System.currentTimeMillis();

    /** A hash of the first bytes, which growth leaves alone, as this task last found them. */
    private int head;

    Split(FileStatus file, long start, long end) {
        this.uri = file.getPath().toUri().toString();
        this.start = start;
        this.end = end;
        this.listedLength = file.getLen();
        this.listedTime = file.getModificationTime();
    }

    static Split whole(FileStatus file) {
        return new Split(file, 0, Long.MAX_VALUE);
    }

    /** The file's full, readable path. */
    String file() {
        return Storage.display(path());
    }

    long start() {
        return start;
    }

    long end() {
        return end;
    }

    boolean endsFile() {
        return end == Long.MAX_VALUE;
    }

    /** Every reader begins with the file's first bytes, whatever its range, so noting them costs no further request. */
    RecordReader open(Configuration conf, ReadOptions options, InputMetrics metrics) throws IOException {
        FileSystem storage = Storage.fileSystem(path(), conf);
        IOFunction<Long, InputStream> counted = offset -> new ProxyInputStream(openAt(storage, offset)) {
            @Override
            protected void afterRead(int count) {
                metrics.incBytesRead(Math.max(0, count));
            }
        };
        return Readers.open(file(), counted, start, end, options);
    }

    private InputStream openAt(FileSystem storage, long offset) throws IOException {
        FSDataInputStream in = storage.open(path());
        try {
            if (offset > 0) {
                in.seek(offset);
                return in;
            }
            byte[] first = in.readNBytes((int) Math.max(0, Math.min(HEAD_BYTES, listedLength)));
            head = Arrays.hashCode(first);
            return new SequenceInputStream(new ByteArrayInputStream(first), in);
        } catch (IOException e) {
            IOUtils.closeQuietly(in);
            throw e;
        }
    }

    /**
     * Once the range has been read, makes sure that the file is still the one that was listed, or has only grown.
     *
     * @param shared whether other tasks read this same range
     */
    void checkFile(Configuration conf, boolean shared, ReadNotes notes) throws IOException {
        FileSystem storage = Storage.fileSystem(path(), conf);
        FileStatus now = storage.getFileStatus(path());
        boolean grown = now.getLen() > listedLength;
        if (now.getLen() < listedLength) {
            String lengths = "has " + Numbers.count(now.getLen(), "byte") + ", but had " + Numbers.whole(listedLength);
            throw ReadNotes.changed(file(), lengths + " when it was listed");
        }
        // A pipe has no length, and its time changes with every write.
        if (!grown && listedLength > 0 && isRewritten(now.getModificationTime())) {
            throw ReadNotes.changed(file(), "was rewritten during the run");
        }
        if (grown || shared || start > 0 || !endsFile()) {
            notes.sawHead(file(), head);
        }
        if (grown) {
            openAt(storage, 0).close();
            notes.sawHead(file(), head);
            notes.sawGrowth(file());
        }
    }

    private boolean isRewritten(long time) {
        // An executor on another host has its own copy of a local file, made at some time before the run.
        boolean mayBeCopy = uri.startsWith("file:")
                && SparkEnv.get() != null
                && !SparkEnv.get().executorId().equals("driver");
        return !Listing.isSameTime(listedTime, time) && !(mayBeCopy && time < plannedAt);
    }

    private Path path() {
        return new Path(URI.create(uri));
    }
}
