package ricochet.read.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ricochet.core.Symbols;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Limits;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;

/** What the hand-written readers must agree with, on any bytes. The seeded tests and the fuzzer share it. */
final class Agreement {
    static final List<ReadOptions> OPTIONS = List.of(
            Seen.options(Format.JSONL, "board", "id", List.of(), Symbols.STANDARD),
            Seen.options(Format.JSONL, "board", "id", List.of("x", "id"), Symbols.STANDARD),
            Seen.options(Format.JSONL, "board", "x", List.of(), Symbols.of(" ,RG")));

    private static final JsonFactory JACKSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final byte[] BLANK = (" ".repeat(270) + "\n").getBytes(StandardCharsets.US_ASCII);

    private Agreement() {}

    /** Whatever the scanner takes is JSON, and Jackson reads the same record from it. Tells whether it took any. */
    static boolean scannerWithJackson(byte[] bytes) throws IOException {
        boolean took = false;
        for (ReadOptions options : OPTIONS) {
            FastScanner scanner = new FastScanner(options);
            InputRecord scanned = scanner.scan(bytes, 0, bytes.length);
            if (scanned != null) {
                took = true;
                assertEquals(true, isJson(Arrays.copyOf(bytes, scanner.end())), () -> text(bytes));
                RecordDecoder.Decoded jackson =
                        new RecordDecoder(new ByteWindow(new ByteArrayInputStream(bytes)), true, options).decode();
                assertEquals(scanner.end(), jackson.length(), () -> text(bytes));
                InputRecord decoded = jackson.record();
                assertEquals(Seen.Content.of(decoded, options), Seen.Content.of(scanned, options), () -> text(bytes));
                assertEquals(decoded.board().json(), scanned.board().json(), () -> text(bytes));
            }
        }
        return took;
    }

    /** Any split of a file gives the records of its lines, each read alone. */
    static void splitsWithLines(byte[] bytes, int trickle, long... starts) throws IOException {
        // A first line of its own keeps the bytes from being taken for an archive.
        byte[] file = afterBlankLine(bytes, 0, bytes.length);
        List<Seen> expected = new ArrayList<>();
        long line = 2;
        for (int start = 0, end = 0; end < bytes.length; start = ++end, line++) {
            while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
                end++;
            }
            for (Seen seen : Seen.in("line", afterBlankLine(bytes, start, end), OPTIONS.get(0))) {
                expected.add(new Seen(start + seen.offset(), line, seen.record()));
            }
            end += end + 1 < bytes.length && bytes[end] == '\r' && bytes[end + 1] == '\n' ? 1 : 0;
        }
        long[] shifted = Arrays.stream(starts)
                .map(start -> start == 0 ? 0 : start + BLANK.length)
                .toArray();
        assertEquals(expected, Seen.inSplits("file", file, OPTIONS.get(0), trickle, shifted), () -> text(bytes));
    }

    private static byte[] afterBlankLine(byte[] bytes, int from, int to) {
        return ByteBuffer.allocate(BLANK.length + to - from)
                .put(BLANK)
                .put(bytes, from, to - from)
                .array();
    }

    private static boolean isJson(byte[] bytes) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            try (JsonParser parser = JACKSON.createParser(text)) {
                do {
                    parser.nextToken();
                    parser.finishToken();
                } while (!parser.getParsingContext().inRoot());
                return parser.currentLocation().getCharOffset() == text.length();
            }
        } catch (IOException notJson) {
            return false;
        }
    }

    private static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
