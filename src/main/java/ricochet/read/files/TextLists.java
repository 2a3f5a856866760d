package ricochet.read.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.jspecify.annotations.Nullable;
import ricochet.read.record.Utf8Rows;

/**
 * The pages of a column on their way to the library's reader. The texts in the usual page of lists are taken from it
 * here, since the library makes three objects of each, and a board has one for every row.
 */
final class TextLists implements PageReader {
    private final PageReader pages;

    /** The values that are left in the page, if it is of the usual kind. */
    private @Nullable ByteBuffer plain;

    TextLists(PageReader pages) {
        this.pages = pages;
    }

    /** Takes the text at which the reader of these pages stands. Each must be taken once. */
    void addTo(Utf8Rows rows, ColumnReader reader) {
        if (plain != null) {
            rows.add(plain, plain.getInt());
        } else {
            ByteBuffer text = reader.getBinary().toByteBuffer();
            rows.add(text, text.remaining());
        }
    }

    @Override
    public DataPage readPage() {
        DataPage page = pages.readPage();
        plain = null;
        if (page instanceof DataPageV1 first
                && first.getValueEncoding() == Encoding.PLAIN
                && first.getRlEncoding() == Encoding.RLE
                && first.getDlEncoding() == Encoding.RLE) {
            byte[] bytes = unpack(first);
            plain = skipLevels(skipLevels(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)));
            return new DataPageV1(
                    BytesInput.from(bytes),
                    first.getValueCount(),
                    bytes.length,
                    first.getStatistics(),
                    Encoding.RLE,
                    Encoding.RLE,
                    Encoding.PLAIN);
        }
        return page;
    }

    private static byte[] unpack(DataPageV1 page) {
        try {
            return page.getBytes().toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ByteBuffer skipLevels(ByteBuffer page) {
        int length = page.getInt();
        return page.position(page.position() + length);
    }

    @Override
    public DictionaryPage readDictionaryPage() {
        return pages.readDictionaryPage();
    }

    @Override
    public long getTotalValueCount() {
        return pages.getTotalValueCount();
    }
}
