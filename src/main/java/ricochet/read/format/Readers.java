package ricochet.read.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.Compression;
import ricochet.read.decode.Encoding;
import ricochet.read.decode.FileText;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/** Opens the right reader for a file. {@code file} is its path as messages should give it. */
public final class Readers {
    /** A file that can be read from any byte. */
    @FunctionalInterface
    public interface ByteSource {
        InputStream openAt(long offset) throws IOException;
    }

    private Readers() {}

    /** Whether the name and format alone show that a file must be read from its start by one task. */
    public static boolean isUnsplittable(String file, Format format) {
        Format named = format.forName(file);
        return Compression.isArchiveName(file) || (named != Format.AUTO && named != Format.JSONL);
    }

    /** Opens a whole file. */
    public static RecordReader open(String file, ByteSource source, ReadOptions options) throws IOException {
        return open(file, source, 0, Long.MAX_VALUE, options);
    }

    /**
     * Opens the byte range {@code [start, end)}. Only plain UTF-8 JSON Lines can be split: of any other file, the range
     * at 0 gives every record and the others give none.
     */
    public static RecordReader open(String file, ByteSource source, long start, long end, ReadOptions options)
            throws IOException {
        AtomicLong bytes = new AtomicLong();
        ByteSource counted = offset -> new ProxyInputStream(source.openAt(offset)) {
            @Override
            protected void afterRead(int count) {
                bytes.addAndGet(Math.max(0, count));
            }
        };
        RecordReader reader =
                start == 0 ? openStart(file, counted, end, options) : openLater(file, counted, start, end, options);
        return reader.counting(bytes::get);
    }

    /** Opens a file for the rows of a table, whatever its columns. */
    public static CsvTable openCsv(String file, ByteSource source, Encoding encoding) throws IOException {
        return closingOnFailure(source.openAt(0), in -> new CsvTable(table(file, in, encoding), true));
    }

    /** Opens a file for the objects of a table, whatever their fields. */
    public static JsonReader openJson(String file, ByteSource source, Encoding encoding) throws IOException {
        return closingOnFailure(source.openAt(0), in -> new JsonReader(table(file, in, encoding), ReadOptions.DEFAULT));
    }

    private static ByteWindow table(String file, InputStream in, Encoding encoding) throws IOException {
        FileText text = FileText.of(file, in, encoding);
        if (text.foreign().isPresent()) {
            throw new IOException(text.foreign().get());
        }
        return new ByteWindow(text.utf8());
    }

    private static RecordReader openStart(String file, ByteSource source, long end, ReadOptions options)
            throws IOException {
        return closingOnFailure(source.openAt(0), in -> {
            FileText text = FileText.of(file, in, options.encoding());
            ByteWindow window = new ByteWindow(text.utf8());
            if (text.foreign().isPresent()) {
                WrittenBoard refusal =
                        new WrittenBoard.Invalid(Reason.BAD_JSON, text.foreign().get());
                return new OneRecord(window, InputRecord.of(null, refusal));
            }
            return switch (format(file, window, options)) {
                case TEXT -> new TextReader(window, file.substring(file.lastIndexOf('/') + 1), options);
                case CSV -> new CsvReader(window, file, options);
                case JSON -> new JsonReader(window, options);
                default -> new JsonLinesReader(window, text.verbatim() ? end : Long.MAX_VALUE, options);
            };
        });
    }

    private static RecordReader openLater(String file, ByteSource source, long start, long end, ReadOptions options)
            throws IOException {
        if (!isSplittable(file, source, options)) {
            return new OneRecord(new ByteWindow(InputStream.nullInputStream()), null);
        }
        return closingOnFailure(
                source.openAt(start - 1),
                in -> new JsonLinesReader(ByteWindow.atNextLine(in, start - 1, end), end, options));
    }

    private static boolean isSplittable(String file, ByteSource source, ReadOptions options) throws IOException {
        try (InputStream in = source.openAt(0)) {
            FileText text = FileText.of(file, in, options.encoding());
            try (ByteWindow window = new ByteWindow(text.utf8())) {
                return text.verbatim() && text.foreign().isEmpty() && format(file, window, options) == Format.JSONL;
            }
        }
    }

    private static Format format(String file, ByteWindow window, ReadOptions options) throws IOException {
        Format named = options.format().forName(file);
        boolean goesByContent = named == Format.AUTO || (named == Format.TEXT && options.wantsWholeRecords());
        return goesByContent ? JsonLookahead.format(window) : named;
    }

    private static <T> T closingOnFailure(InputStream in, IOFunction<InputStream, T> open) throws IOException {
        try {
            return open.apply(in);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(in);
            throw e;
        }
    }

    /** Gives one record that stands for a whole file, or none. */
    private static final class OneRecord extends RecordReader {
        private @Nullable InputRecord record;

        OneRecord(ByteWindow window, @Nullable InputRecord record) {
            super(window);
            this.record = record;
        }

        @Override
        public @Nullable InputRecord next() {
            InputRecord next = record;
            record = null;
            markStart();
            return next;
        }
    }
}
