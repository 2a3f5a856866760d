package ricochet.read.format;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import ricochet.read.decode.ByteWindow;
import ricochet.read.decode.CorruptFileException;
import ricochet.read.decode.FileText;
import ricochet.read.record.Format;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.WrittenBoard;

/** Opens the right reader for a file. {@code file} is its path for messages, and {@code source} opens it at any byte. */
public final class Readers {
    private Readers() {}

    /**
     * Opens the byte range {@code [start, end)}. Only plain UTF-8 JSON Lines can be split: of any other file, the range
     * at 0 gives every record and the others give none.
     */
    public static RecordReader open(
            String file, IOFunction<Long, InputStream> source, long start, long end, ReadOptions options)
            throws IOException {
        return start == 0 ? openStart(file, source, end, options) : openLater(file, source, start, end, options);
    }

    /** Gives one invalid record for all that is left of a corrupt file. {@code stopped} is null if it could not be opened. */
    public static RecordReader restOf(@Nullable RecordReader stopped, CorruptFileException cause) {
        return stopped == null
                ? new OneRecord(noBytes(), cause.getMessage())
                : new OneRecord(stopped.window, "the rest of the file is unread: " + cause.getMessage());
    }

    private static ByteWindow noBytes() {
        return new ByteWindow(InputStream.nullInputStream());
    }

    private static RecordReader openStart(
            String file, IOFunction<Long, InputStream> source, long end, ReadOptions options) throws IOException {
        return closingOnFailure(source.apply(0L), in -> {
            FileText text = FileText.of(file, in, options.encoding());
            ByteWindow window = text.utf8();
            if (text.foreign().isPresent()) {
                return new OneRecord(window, text.foreign().get());
            }
            return switch (format(file, window, options)) {
                case TEXT -> new TextReader(window, file.substring(file.lastIndexOf('/') + 1), options);
                case CSV -> new CsvReader(window, file, options);
                case JSON -> new JsonReader(window, options);
                default -> new JsonLinesReader(window, text.verbatim() ? end : Long.MAX_VALUE, options);
            };
        });
    }

    private static RecordReader openLater(
            String file, IOFunction<Long, InputStream> source, long start, long end, ReadOptions options)
            throws IOException {
        if (!isSplittable(file, source, options)) {
            return new OneRecord(noBytes(), null);
        }
        return closingOnFailure(
                source.apply(start - 1),
                in -> new JsonLinesReader(ByteWindow.atNextLine(in, start - 1, end), end, options));
    }

    private static boolean isSplittable(String file, IOFunction<Long, InputStream> source, ReadOptions options)
            throws IOException {
        try (InputStream in = source.apply(0L)) {
            FileText text = FileText.of(file, in, options.encoding());
            try (ByteWindow window = text.utf8()) {
                return text.verbatim() && text.foreign().isEmpty() && format(file, window, options) == Format.JSONL;
            }
        } catch (CorruptFileException e) {
            return false; // The range at 0 reports it.
        }
    }

    private static Format format(String file, ByteWindow window, ReadOptions options) throws IOException {
        Format named = options.format().forName(file);
        boolean goesByContent = named == Format.AUTO || (named == Format.TEXT && options.whole());
        if (!goesByContent) {
            return named;
        }
        return JsonReader.fits(window) ? Format.JSON : Format.JSONL;
    }

    private static <T> T closingOnFailure(InputStream in, IOFunction<InputStream, T> open) throws IOException {
        try {
            return open.apply(in);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeQuietly(in);
            throw e;
        }
    }

    /** Gives one invalid record with this message, or none. */
    private static final class OneRecord extends RecordReader {
        private @Nullable InputRecord record;

        OneRecord(ByteWindow window, @Nullable String message) {
            super(window);
            this.record = message == null ? null : InputRecord.of(null, WrittenBoard.Invalid.unreadable(message));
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
