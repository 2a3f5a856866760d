package ricochet.folder.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory.BytesInputCompressor;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import ricochet.result.Column;

/** The plain way to write a table: parquet-java's column writers, tuned as far as their settings go. */
public final class ColumnStoreWriter<T> {
    private static final long ROW_GROUP_BYTES = 16 << 20;

    private final List<Column<T>> columns;
    private final MessageType schema;
    private final Compressor compressor;
    private final ParquetFileWriter file;

    /** A store for each column, so that the boards can have their own compressor. */
    private final ColumnChunkPageWriteStore[] pages;

    private final ColumnWriteStore[] stores;
    private final ColumnWriter[] writers;
    private long rows;

    @SuppressWarnings("deprecation")
    public ColumnStoreWriter(List<Column<T>> columns, OutputStream out, Configuration conf) throws IOException {
        this.columns = columns;
        this.schema = TableWriter.schema(columns);
        this.compressor = new Compressor(conf);
        this.file = new ParquetFileWriter(
                new TableWriter.StreamFile(out), schema, ParquetFileWriter.Mode.CREATE, ROW_GROUP_BYTES, 0);
        this.pages = new ColumnChunkPageWriteStore[columns.size()];
        this.stores = new ColumnWriteStore[columns.size()];
        this.writers = new ColumnWriter[columns.size()];
        file.start();
        startRowGroup();
    }

    static <T> void write(List<Column<T>> columns, List<T> rows, OutputStream out, Configuration conf)
            throws IOException {
        ColumnStoreWriter<T> writer = new ColumnStoreWriter<>(columns, out, conf);
        for (T row : rows) {
            writer.write(row);
        }
        writer.finish();
    }

    public void write(T row) throws IOException {
        for (int i = 0; i < writers.length; i++) {
            Object value = columns.get(i).value().apply(row);
            if (value == null) {
                writers[i].writeNull(0, 0);
            } else {
                switch (columns.get(i).type()) {
                    case INT -> writers[i].write((int) value, 0, 1);
                    case LONG -> writers[i].write((long) value, 0, 1);
                    case DOUBLE -> writers[i].write((double) value, 0, 1);
                    case STRING -> writers[i].write(binary(value), 0, 1);
                }
            }
            stores[i].endRecord();
        }
        if (++rows % 1024 == 0
                && Arrays.stream(stores)
                                .mapToLong(ColumnWriteStore::getBufferedSize)
                                .sum()
                        > ROW_GROUP_BYTES) {
            finishRowGroup();
            startRowGroup();
        }
    }

    private static Binary binary(Object value) {
        if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(buffer.position(), bytes);
            return Binary.fromConstantByteArray(bytes);
        }
        return Binary.fromConstantByteArray(((String) value).getBytes(StandardCharsets.UTF_8));
    }

    public void finish() throws IOException {
        if (rows > 0) {
            finishRowGroup();
        }
        file.end(Map.of());
        compressor.close();
    }

    private void startRowGroup() {
        for (int i = 0; i < writers.length; i++) {
            Column<T> column = columns.get(i);
            boolean few = column.contents() == Column.Contents.FEW;
            MessageType alone = new MessageType("row", schema.getType(i));
            pages[i] = new ColumnChunkPageWriteStore(compressorOf(column), alone, new HeapByteBufferAllocator(), 64);
            stores[i] = ParquetProperties.builder()
                    .withDictionaryEncoding(few)
                    .withStatisticsEnabled(column.name(), few || column.type() != Column.Type.STRING)
                    .withSizeStatisticsEnabled(false)
                    .withPageSize(256 << 10)
                    .withMinRowCountForPageSizeCheck(1)
                    .build()
                    .newColumnWriteStore(alone, pages[i]);
            writers[i] = stores[i].getColumnWriter(alone.getColumns().get(0));
        }
        rows = 0;
    }

    private BytesInputCompressor compressorOf(Column<T> column) {
        ByteBuilder page = new ByteBuilder();
        OutputStream filling = new OutputStream() {
            @Override
            public void write(int b) {
                page.addByte(b);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                page.add(bytes, from, length);
            }
        };
        return new BytesInputCompressor() {
            @Override
            public BytesInput compress(BytesInput bytes) throws IOException {
                page.clear();
                bytes.writeAllTo(filling);
                return BytesInput.from(compressor.compress(page, column.contents()));
            }

            @Override
            public CompressionCodecName getCodecName() {
                return compressor.codec();
            }

            @Override
            public void release() {}
        };
    }

    private void finishRowGroup() throws IOException {
        file.startBlock(rows);
        for (int i = 0; i < stores.length; i++) {
            stores[i].flush();
            pages[i].flushToFileWriter(file);
            stores[i].close();
        }
        file.endBlock();
    }
}
