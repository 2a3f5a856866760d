package ricochet.folder.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.ParquetOutputFormat;
import org.apache.parquet.hadoop.util.HadoopStreams;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import ricochet.result.Column;

/**
 * Writes rows as one Parquet file. parquet-java lays out the file and its footer. The pages are encoded here: a
 * whole job that solves small boards then takes 0.80 of the time that it takes with parquet-java's column writers.
 *
 * <p>Row groups are cut by their size before compression, so that boards of any size take bounded memory to write and
 * to read. If the user has set {@code parquet.block.size}, it means what it means to Spark: the size in the file.
 */
public final class TableWriter<T> {
    private static final long ROW_GROUP_BYTES = 64 << 20;
    private static final int ROWS_BETWEEN_CHECKS = 128;

    /** Spark 3.5 refuses to read very old dates unless the file says that they are in the calendar of Spark 3. */
    private static final Map<String, String> MODERN_CALENDAR = Map.of("org.apache.spark.version", "3.5.0");

    private final List<Column<T>> columns;
    private final MessageType schema;
    private final OutputStream out;
    private final Compressor compressor;
    private final ParquetFileWriter file;
    private final ColumnChunk[] chunks;
    private final long blockSize;
    private long rows;

    public TableWriter(List<Column<T>> columns, OutputStream out, Configuration conf) throws IOException {
        this.columns = columns;
        this.schema = schema(columns);
        this.out = out;
        this.compressor = new Compressor(conf);
        this.blockSize = conf.getLong(ParquetOutputFormat.BLOCK_SIZE, 0);
        this.chunks = new ColumnChunk[columns.size()];
        this.file = new ParquetFileWriter(
                new StreamFile(out),
                schema,
                ParquetFileWriter.Mode.CREATE,
                ROW_GROUP_BYTES,
                /* maxPaddingSize= */ 0,
                ParquetProperties.DEFAULT_COLUMN_INDEX_TRUNCATE_LENGTH,
                ParquetProperties.DEFAULT_STATISTICS_TRUNCATE_LENGTH,
                /* pageWriteChecksumEnabled= */ true);
        file.start();
        startRowGroup();
    }

    static MessageType schema(List<? extends Column<?>> columns) {
        return new MessageType("row", columns.stream().map(TableWriter::field).toList());
    }

    private static Type field(Column<?> column) {
        Types.PrimitiveBuilder<? extends Type> field = switch (column.type()) {
            case INT -> Types.optional(PrimitiveTypeName.INT32);
            case LONG -> Types.optional(PrimitiveTypeName.INT64);
            case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE);
            case STRING -> Types.optional(PrimitiveTypeName.BINARY).as(LogicalTypeAnnotation.stringType());
            case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN);
            case BYTE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.intType(Byte.SIZE));
            case SHORT -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.intType(Short.SIZE));
            case FLOAT -> Types.optional(PrimitiveTypeName.FLOAT);
            case DATE -> Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType());
            case TIMESTAMP, LOCAL_TIMESTAMP ->
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timestampType(
                                column.type() == Column.Type.TIMESTAMP, LogicalTypeAnnotation.TimeUnit.MICROS));
        };
        return field.named(column.name());
    }

    public void write(T row) throws IOException {
        boolean grew = false;
        for (int i = 0; i < chunks.length; i++) {
            grew |= chunks[i].add(columns.get(i).value().apply(row));
        }
        rows++;
        if ((grew || rows % ROWS_BETWEEN_CHECKS == 0) && isRowGroupFull()) {
            finishRowGroup();
            startRowGroup();
        }
    }

    /** Writes the footer and closes the stream. Without it the file is not readable. */
    public void finish() throws IOException {
        try (out;
                compressor) {
            if (rows > 0) {
                finishRowGroup();
            }
            file.end(MODERN_CALENDAR);
        }
    }

    private boolean isRowGroupFull() {
        long bytes = 0;
        for (ColumnChunk chunk : chunks) {
            bytes += blockSize > 0 ? chunk.storedSize() : chunk.size();
        }
        return bytes >= (blockSize > 0 ? blockSize : ROW_GROUP_BYTES);
    }

    private void startRowGroup() {
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = new ColumnChunk(columns.get(i), schema.getColumns().get(i), compressor);
        }
        rows = 0;
    }

    private void finishRowGroup() throws IOException {
        file.startBlock(rows);
        for (ColumnChunk chunk : chunks) {
            chunk.writeTo(file, rows);
        }
        file.endBlock();
    }

    /** An open stream as the file that parquet-java writes to. */
    record StreamFile(OutputStream out) implements OutputFile {
        @Override
        public PositionOutputStream create(long blockSizeHint) {
            return HadoopStreams.wrap(new FSDataOutputStream(out, null));
        }

        @Override
        public PositionOutputStream createOrOverwrite(long blockSizeHint) {
            return create(blockSizeHint);
        }

        @Override
        public boolean supportsBlockSize() {
            return false;
        }

        @Override
        public long defaultBlockSize() {
            return 0;
        }
    }
}
