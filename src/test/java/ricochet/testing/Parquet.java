package ricochet.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;

/** Reads tables back with parquet-java, which shares no code with the writer's pages. */
public final class Parquet {
    private Parquet() {}

    /** The rows of a file, or of all the files under a folder in the order of their names. */
    public static List<Map<String, Object>> rows(Path table) {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Path file : files(table)) {
            try (ParquetFileReader reader = ParquetFileReader.open(new LocalInputFile(file))) {
                MessageType schema = reader.getFileMetaData().getSchema();
                for (PageReadStore pages = reader.readNextRowGroup();
                        pages != null;
                        pages = reader.readNextRowGroup()) {
                    RecordReader<Group> groups = new ColumnIOFactory()
                            .getColumnIO(schema)
                            .getRecordReader(pages, new GroupRecordConverter(schema));
                    for (long i = 0; i < pages.getRowCount(); i++) {
                        rows.add(row(groups.read()));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return rows;
    }

    public static List<Object> column(Path table, String name) {
        return rows(table).stream().map(row -> row.get(name)).toList();
    }

    /** The footer of the table's first file. */
    public static ParquetMetadata footer(Path table) {
        try (ParquetFileReader reader =
                ParquetFileReader.open(new LocalInputFile(files(table).get(0)))) {
            return reader.getFooter();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as {@code id:BINARY moves:INT32}. */
    public static String schema(Path table) {
        return String.join(
                " ",
                footer(table).getFileMetaData().getSchema().getFields().stream()
                        .map(field ->
                                field.getName() + ":" + field.asPrimitiveType().getPrimitiveTypeName())
                        .toList());
    }

    /** Every table of an output folder, to compare two runs. */
    public static Map<String, List<Map<String, Object>>> tables(Path folder) {
        Map<String, List<Map<String, Object>>> tables = new LinkedHashMap<>();
        for (String name :
                List.of("results", "rejects", "stats/summary", "stats/moves", "stats/reasons", "stats/shapes")) {
            tables.put(name, rows(folder.resolve(name)));
        }
        return tables;
    }

    public static List<Path> files(Path table) {
        try (Stream<Path> paths = Files.walk(table)) {
            return paths.filter(path -> path.toString().endsWith(".parquet"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, Object> row(Group group) {
        Map<String, Object> row = new LinkedHashMap<>();
        for (int i = 0; i < group.getType().getFieldCount(); i++) {
            row.put(group.getType().getFieldName(i), group.getFieldRepetitionCount(i) == 0 ? null : value(group, i));
        }
        return row;
    }

    private static Object value(Group group, int field) {
        return switch (group.getType().getType(field).asPrimitiveType().getPrimitiveTypeName()) {
            case INT32 -> (Object) group.getInteger(field, 0);
            case INT64 -> (Object) group.getLong(field, 0);
            case DOUBLE -> (Object) group.getDouble(field, 0);
            default -> group.getString(field, 0);
        };
    }
}
