package ricochet.read.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;
import ricochet.core.GoalRule;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.game.solo.SoloGame;
import ricochet.game.solo.SolvedBoard;
import ricochet.read.decode.Encoding;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.result.ResultRow;

/** A record as a reader gave it, with its place. */
record Seen(long offset, long line, Content record) {
    /** What a record holds for the game of one robot. It has a board, or else a reason and a message. */
    record Content(String id, String board, Reason fault, String message, List<String> kept) {
        static Content of(InputRecord record, ReadOptions options) {
            Map<String, String> named = new HashMap<>();
            options.puzzleFields().forEach(field -> named.put(field.option(), field.name()));
            ResultRow result = new SoloGame(GoalRule.STOP, named.get("--robot-field"), named.get("--goal-field"))
                    .engine(options.symbols(), false, () -> {})
                    .resultOf(record);
            List<String> kept = IntStream.range(
                            options.puzzleFields().size(), options.fields().size())
                    .mapToObj(record::field)
                    .toList();
            return result.puzzle() instanceof SolvedBoard solved
                    ? new Content(record.id(), solved.cells().toString(), null, null, kept)
                    : new Content(record.id(), null, result.reason(), result.message(), kept);
        }
    }

    static ReadOptions options(Format format, String boardField, String idField, List<String> keep, Symbols symbols) {
        return new ReadOptions(format, Encoding.UTF_8, symbols, boardField, idField, List.of(), keep, false);
    }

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
        IOFunction<Long, InputStream> source =
                offset -> new ByteArrayInputStream(file, offset.intValue(), file.length) {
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
                    seen.add(new Seen(reader.offset(), lines + reader.line(), Content.of(record, options)));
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
                        ? record.fault().code()
                        : record.board().replace('\n', '/'));
    }
}
