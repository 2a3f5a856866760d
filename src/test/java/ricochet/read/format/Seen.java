package ricochet.read.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;

/** A record as a reader gave it, with its place. */
record Seen(long offset, long line, InputRecord record) {
    static List<Seen> in(String text) throws IOException {
        return in("in.jsonl", text.getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULT);
    }

    static List<Seen> in(String text, ReadOptions options) throws IOException {
        return in("in.jsonl", text.getBytes(StandardCharsets.UTF_8), options);
    }

    static List<Seen> in(String name, byte[] file, ReadOptions options) throws IOException {
        return inSplits(name, file, options, Integer.MAX_VALUE, 0);
    }

    /** Reads the ranges that begin at these offsets, from a stream that gives only so many bytes at a time. */
    static List<Seen> inSplits(String name, byte[] file, ReadOptions options, int trickle, long... starts)
            throws IOException {
        Readers.Source source = offset -> new ByteArrayInputStream(file, (int) offset, file.length) {
            @Override
            public synchronized int read(byte[] bytes, int from, int length) {
                return super.read(bytes, from, Math.min(length, trickle));
            }
        };
        List<Seen> seen = new ArrayList<>();
        long lines = 0;
        for (int i = 0; i < starts.length; i++) {
            long end = i + 1 < starts.length ? starts[i + 1] : Long.MAX_VALUE;
            try (RecordReader reader = Readers.open(name, source, starts[i], end, options)) {
                for (InputRecord record = reader.next(); record != null; record = reader.next()) {
                    seen.add(new Seen(reader.offset(), lines + reader.line(), record));
                }
                lines += reader.lines();
            }
        }
        return seen;
    }

    /** Such as {@code a=R./.G} or {@code null=bad_json}. */
    String brief() {
        return record.id() + "="
                + (record.board() == null
                        ? record.reason().code()
                        : record.board().toString().replace('\n', '/'));
    }
}
