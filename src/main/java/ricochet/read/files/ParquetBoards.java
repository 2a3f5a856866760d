package ricochet.read.files;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReaderImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.jspecify.annotations.Nullable;
import ricochet.read.format.RecordReader;
import ricochet.read.record.Fields;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.RecordMaker;
import ricochet.read.record.Utf8Rows;

/**
 * The usual Parquet file, of which only the ids and the boards are wanted, straight from its two columns. Spark SQL gives
 * the same records, but takes seconds to start and copies each row of each board twice.
 */
public final class ParquetBoards implements RecordReader {
    private static final PrimitiveConverter NO_CONVERTER = new PrimitiveConverter() {};

    private record Columns(ColumnDescriptor board, Optional<ColumnDescriptor> id) {}

    private final ParquetFileReader file;
    private final MessageType schema;
    private final Columns columns;
    private final RecordMaker maker;
    private final Utf8Rows rows = new Utf8Rows();

    /** The definition level of a list that is there, but empty. */
    private final int emptyLevel;

    private @Nullable TextLists lists;
    private @Nullable ColumnReader boards;
    private @Nullable ColumnReader ids;
    private int groups;
    private long rowsLeft;
    private long bytesRead;

    /** Whether the board is text or a list of texts, and the id is text, a whole number or missing. */
    public static boolean canRead(MessageType schema, ReadOptions options) {
        return columns(schema, options).isPresent();
    }

    private static Optional<Columns> columns(MessageType schema, ReadOptions options) {
        Optional<ColumnDescriptor> id = column(schema, options.idField())
                .filter(column -> isFlat(column) && (isText(column) || isWholeNumber(column.getPrimitiveType())));
        boolean noId = options.idField().equals(ReadOptions.DEFAULT.idField())
                && names(schema).stream().noneMatch(options.idField()::equalsIgnoreCase);
        return column(schema, options.boardField())
                .filter(board -> isText(board) && (isFlat(board) || isList(schema, board)) && (id.isPresent() || noId))
                .map(board -> new Columns(board, id));
    }

    /** The only column of a top-level field. */
    private static Optional<ColumnDescriptor> column(MessageType schema, String name) {
        List<ColumnDescriptor> found = schema.getColumns().stream()
                .filter(column -> column.getPath()[0].equals(name))
                .toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static boolean isFlat(ColumnDescriptor column) {
        return column.getPath().length == 1 && column.getMaxRepetitionLevel() == 0;
    }

    private static boolean isList(MessageType schema, ColumnDescriptor column) {
        String[] path = column.getPath();
        return LogicalTypeAnnotation.listType().equals(schema.getType(path[0]).getLogicalTypeAnnotation())
                && path.length == 3
                && path[1].equals("list")
                && column.getMaxRepetitionLevel() == 1;
    }

    private static boolean isText(ColumnDescriptor column) {
        return LogicalTypeAnnotation.stringType()
                .equals(column.getPrimitiveType().getLogicalTypeAnnotation());
    }

    private static boolean isWholeNumber(PrimitiveType type) {
        Class<?> javaType = type.getPrimitiveTypeName().javaType;
        return type.getLogicalTypeAnnotation() instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation number
                ? number.isSigned()
                : type.getLogicalTypeAnnotation() == null && (javaType == int.class || javaType == long.class);
    }

    private static List<String> names(MessageType schema) {
        return schema.getFields().stream().map(Type::getName).toList();
    }

    ParquetBoards(ParquetFileReader file, ReadOptions options) throws IOException {
        this.file = file;
        this.schema = file.getFileMetaData().getSchema();
        this.columns = columns(schema, options).orElseThrow(() -> new IOException("it has changed during the run"));
        this.maker = new RecordMaker(options);
        this.emptyLevel = schema.getMaxDefinitionLevel(options.boardField());
        file.setRequestedSchema(new MessageType(
                schema.getName(),
                schema.getFields().stream()
                        .filter(field ->
                                List.of(options.boardField(), options.idField()).contains(field.getName()))
                        .toList()));
    }

    @Override
    public @Nullable InputRecord next() throws IOException {
        try {
            while (rowsLeft == 0) {
                PageReadStore group = file.readNextRowGroup();
                if (group == null) {
                    return null;
                }
                start(group);
            }
            rowsLeft--;
            return record(Objects.requireNonNull(boards), Fields.ofId(ids == null ? null : id(ids)));
        } catch (RuntimeException e) {
            throw new IOException("its Parquet pages may be damaged", e);
        }
    }

    private void start(PageReadStore group) {
        rowsLeft = group.getRowCount();
        PageReader pages = group.getPageReader(columns.board());
        lists = isFlat(columns.board()) ? null : new TextLists(pages);
        boards = reader(columns.board(), lists == null ? pages : lists);
        ids = columns.id().map(id -> reader(id, group.getPageReader(id))).orElse(null);
        bytesRead += file.getRowGroups().get(groups++).getColumns().stream()
                .mapToLong(ColumnChunkMetaData::getTotalSize)
                .sum();
    }

    private static ColumnReader reader(ColumnDescriptor column, PageReader pages) {
        return new ColumnReaderImpl(column, pages, NO_CONVERTER, null);
    }

    private static @Nullable String id(ColumnReader column) {
        String id = !hasValue(column)
                ? null
                : switch (column.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
                    case INT32 -> Integer.toString(column.getInteger());
                    case INT64 -> Long.toString(column.getLong());
                    default -> column.getBinary().toStringUsingUTF8();
                };
        column.consume();
        return id;
    }

    private InputRecord record(ColumnReader column, Fields fields) {
        int level = column.getCurrentDefinitionLevel();
        if (lists == null || level <= emptyLevel) {
            byte[] text = hasValue(column) ? column.getBinary().getBytes() : null;
            column.consume();
            if (text != null) {
                return maker.ofUtf8(text, fields);
            }
            return maker.ofRows(level == emptyLevel ? List.of() : null, fields);
        }
        rows.clear();
        do {
            if (hasValue(column)) {
                lists.addTo(rows, column);
            } else {
                rows.addNull();
            }
            column.consume();
        } while (column.getCurrentRepetitionLevel() > 0);
        return maker.ofUtf8Rows(rows, fields);
    }

    private static boolean hasValue(ColumnReader column) {
        return column.getCurrentDefinitionLevel() == column.getDescriptor().getMaxDefinitionLevel();
    }

    @Override
    public List<String> firstFields() {
        return names(schema);
    }

    @Override
    public long bytesRead() {
        return bytesRead;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
