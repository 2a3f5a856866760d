package ricochet.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.api.WriteSupport;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.RecordConsumer;
import ricochet.schema.Column;

/** The plain way to write a table, with parquet-java's row writer, tuned as far as its settings go. */
final class LibraryWriter<T> extends ParquetWriter.Builder<T, LibraryWriter<T>> {
    private final List<Column<T>> columns;

    private LibraryWriter(List<Column<T>> columns, OutputStream out) {
        super(new StreamFile(out));
        this.columns = columns;
    }

    static <T> void write(List<Column<T>> columns, List<T> rows, OutputStream out, Configuration conf)
            throws IOException {
        LibraryWriter<T> builder =
                new LibraryWriter<>(columns, out).withConf(conf).withCompressionCodec(CompressionCodecName.ZSTD);
        for (Column<T> column : columns) {
            boolean few = column.contents() == Column.Contents.FEW;
            builder.withDictionaryEncoding(column.name(), few)
                    .withStatisticsEnabled(column.name(), few || column.type() != Column.Type.STRING);
        }
        try (ParquetWriter<T> writer = builder.build()) {
            for (T row : rows) {
                writer.write(row);
            }
        }
    }

    @Override
    protected LibraryWriter<T> self() {
        return this;
    }

    @Override
    protected WriteSupport<T> getWriteSupport(Configuration conf) {
        return new WriteSupport<>() {
            private RecordConsumer out;

            @Override
            public WriteContext init(Configuration unused) {
                return new WriteContext(TableWriter.schema(columns), Map.of());
            }

            @Override
            public void prepareForWrite(RecordConsumer consumer) {
                out = consumer;
            }

            @Override
            public void write(T row) {
                out.startMessage();
                for (int i = 0; i < columns.size(); i++) {
                    Object value = columns.get(i).value().apply(row);
                    if (value != null) {
                        out.startField(columns.get(i).name(), i);
                        add(out, columns.get(i).type(), value);
                        out.endField(columns.get(i).name(), i);
                    }
                }
                out.endMessage();
            }
        };
    }

    private static void add(RecordConsumer out, Column.Type type, Object value) {
        switch (type) {
            case INT -> out.addInteger((Integer) value);
            case LONG -> out.addLong((Long) value);
            case DOUBLE -> out.addDouble((Double) value);
            case STRING ->
                out.addBinary(
                        value instanceof ByteBuffer bytes
                                ? Binary.fromConstantByteBuffer(bytes)
                                : Binary.fromString((String) value));
        }
    }
}
