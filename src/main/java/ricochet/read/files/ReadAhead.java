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
import ricochet.result.Origin;

/** Reads a task's records on a second thread, for a file that can't be split while cores stand idle. */
final class ReadAhead implements Records {
    private static final int BATCH_RECORDS = 4096;
    private static final int BATCH_BYTES = 1 << 20;

    private record Ready(InputRecord record, Origin origin, List<@Nullable Object> kept) {}

    private final Records source;
    private final ExecutorService reader = Executors.newSingleThreadExecutor();
    private CompletableFuture<List<Ready>> coming;
    private Iterator<Ready> batch = Collections.emptyIterator();
    private Origin origin = Origin.NONE;
    private List<@Nullable Object> kept = List.of();

    ReadAhead(Records source) {
        this.source = source;
        this.coming = CompletableFuture.supplyAsync(this::readBatch, reader);
    }

    /** Empty after the last record. */
    private List<Ready> readBatch() {
        List<Ready> entries = new ArrayList<>();
        long bytes = 0;
        for (InputRecord record = source.next(); record != null; record = source.next()) {
            Origin place = source.origin();
            bytes += entries.isEmpty()
                    ? 0
                    : Math.abs(place.offset()
                            - entries.get(entries.size() - 1).origin().offset());
            entries.add(new Ready(record, place, source.kept()));
            if (entries.size() == BATCH_RECORDS || bytes >= BATCH_BYTES) {
                break;
            }
        }
        return entries;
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
        Ready entry = batch.next();
        origin = entry.origin();
        kept = entry.kept();
        return entry.record();
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public List<@Nullable Object> kept() {
        return kept;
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
