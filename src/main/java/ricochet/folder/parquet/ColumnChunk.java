package ricochet.folder.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.jspecify.annotations.Nullable;
import ricochet.result.Column;

/** One column of one row group, gathered as compressed version 1 pages. */
final class ColumnChunk {
    static final int PAGE_ROWS = 16 << 10;
    private static final int PAGE_BYTES = 240 << 10;

    @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
    private record Page(int rows, int size, byte[] compressed, Encoding encoding) {}

    private final ColumnDescriptor descriptor;
    private final Column.Contents contents;
    private final Compressor compressor;
    private final Statistics<?> statistics;
    private final ValueEncoder values;
    private final List<Page> pages = new ArrayList<>();
    private final ByteBuilder page = new ByteBuilder();

    /** A bit for each row of the page that is not null: Parquet's definition levels, already packed. */
    private final byte[] notNull = new byte[PAGE_ROWS / Byte.SIZE];

    private int rows;
    private long nulls;
    private long finishedBytes;
    private long compressedBytes;

    ColumnChunk(Column<?> column, ColumnDescriptor descriptor, Compressor compressor) {
        this.descriptor = descriptor;
        this.contents = column.contents();
        this.compressor = compressor;
        this.statistics = Statistics.createStats(descriptor.getPrimitiveType());
        this.values = column.contents() == Column.Contents.FEW
                ? new DictionaryEncoder(column.type(), statistics)
                : new ValueEncoder(column.type(), statistics);
    }

    /** Adds a row, and tells whether that finished a page. */
    boolean add(@Nullable Object value) throws IOException {
        if (value == null) {
            nulls++;
        } else {
            notNull[rows >>> 3] |= (byte) (1 << (rows & 7));
            values.add(value);
        }
        if (++rows < PAGE_ROWS && values.size() < PAGE_BYTES) {
            return false;
        }
        finishPage();
        return true;
    }

    /** The size of the finished pages before compression. */
    long size() {
        return finishedBytes;
    }

    /** The size as parquet-java estimates it: the finished pages after compression, and the last one before it. */
    long storedSize() {
        return compressedBytes + values.size();
    }

    private void finishPage() throws IOException {
        int groups = (rows + Byte.SIZE - 1) / Byte.SIZE;
        int runHeader = (groups << 1) | 1;
        page.clear();
        page.addInt((runHeader < 0x80 ? 1 : 2) + groups);
        page.addVarint(runHeader);
        page.add(notNull, 0, groups);
        values.finishPage(page);
        byte[] compressed = compressor.compress(page, contents);
        Encoding encoding = values.dictionarySize() > 0 ? Encoding.RLE_DICTIONARY : Encoding.PLAIN;
        pages.add(new Page(rows, page.size(), compressed, encoding));
        compressedBytes += compressed.length;
        finishedBytes += page.size();
        Arrays.fill(notNull, 0, groups, (byte) 0);
        rows = 0;
    }

    @SuppressWarnings("deprecation") // The other overloads write a page index, which needs bounds for every page.
    void writeTo(ParquetFileWriter file, long rowCount) throws IOException {
        if (rows > 0) {
            finishPage();
        }
        file.startColumn(descriptor, rowCount, compressor.codec());
        int distinct = values.dictionarySize();
        if (distinct > 0) {
            BytesInput compressed = BytesInput.from(compressor.compress(values.values, contents));
            file.writeDictionaryPage(new DictionaryPage(compressed, values.values.size(), distinct, Encoding.PLAIN));
        }
        // The file adds up the statistics that come with each page, so only the first page carries the count of nulls.
        Statistics<?> merged = statistics.copy();
        merged.incrementNumNulls(nulls);
        for (Page next : pages) {
            BytesInput bytes = BytesInput.from(next.compressed());
            file.writeDataPage(next.rows(), next.size(), bytes, merged, Encoding.RLE, Encoding.RLE, next.encoding());
            merged = statistics;
        }
        file.endColumn();
    }
}
