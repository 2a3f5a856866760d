package ricochet.read.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadNotes;
import ricochet.read.record.Records;

/** Reads a task's records on a second thread, for a file that can't be split while cores stand idle. */
final class ReadAhead implements Records {
    private static final int BATCH_RECORDS = 4096;
    private static final int BATCH_BYTES = 1 << 20;

    private final Records source;
    private final ExecutorService reader = Executors.newSingleThreadExecutor();
    private CompletableFuture<List<InputRecord>> coming;
    private Iterator<InputRecord> batch = Collections.emptyIterator();

    ReadAhead(Records source) {
        this.source = source;
        this.coming = CompletableFuture.supplyAsync(this::readBatch, reader);
    }

    /** Empty after the last record. */
    private List<InputRecord> readBatch() {
        List<InputRecord> records = new ArrayList<>();
        long bytes = 0;
        long lastOffset = 0;
        for (InputRecord record = source.next(); record != null; record = source.next()) {
            bytes += records.isEmpty() ? 0 : Math.abs(record.origin().offset() - lastOffset);
            lastOffset = record.origin().offset();
            records.add(record);
            if (records.size() == BATCH_RECORDS || bytes >= BATCH_BYTES) {
                break;
            }
        }
        return records;
    }

    @Override
    public @Nullable InputRecord next() {
        if (!batch.hasNext()) {
            batch = coming.join().iterator();
            if (!batch.hasNext()) {
                return null;
            }
            coming = CompletableFuture.supplyAsync(this::readBatch, reader);
        }
        return batch.next();
    }

    @Override
    public ReadNotes notes() {
        return source.notes();
    }

    /** The source is closed on its own thread, after the batch that it may be reading. */
    @Override
    public void close() {
        reader.execute(() -> IOUtils.closeQuietly(source));
        reader.shutdown();
    }
}
