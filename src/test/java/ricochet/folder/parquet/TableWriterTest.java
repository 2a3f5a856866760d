package ricochet.folder.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.metadata.ColumnChunkMetaData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.result.Column;
import ricochet.result.Column.Contents;
import ricochet.result.Column.Type;
import ricochet.testing.Parquet;

class TableWriterTest {
    private static final List<Column<Integer>> COLUMNS = List.of(
            column("small", Type.INT, Contents.FEW, i -> i % 7 == 0 ? null : i % 5 - 1),
            column("wide", Type.INT, Contents.FEW, i -> i * 3 - 100),
            column("late", Type.STRING, Contents.FEW, i -> i < 20_000 ? null : "é" + i % 300),
            column("never", Type.STRING, Contents.FEW, i -> null),
            column("long", Type.LONG, Contents.MANY, i -> i % 3 == 0 ? null : (long) i << 33),
            column("double", Type.DOUBLE, Contents.MANY, i -> 1 + i / 8.0),
            column("free text", Type.STRING, Contents.MANY, i -> i % 11 == 0 ? null : "판".repeat(i % 4)),
            column("board", Type.STRING, Contents.BOARDS, i -> "R.D.\n".repeat(i % 70) + "G"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 9, 504, 505, 16_384, 16_385, 70_000})
    void holdsWhatTheLibraryWould(int count) throws IOException {
        List<Integer> rows = IntStream.range(0, count).boxed().toList();
        Path plain = folder.resolve("plain.parquet");
        ColumnStoreWriter.write(COLUMNS, rows, Files.newOutputStream(plain), new Configuration());

        Path ours = write(COLUMNS, count, new Configuration());

        assertThat(Parquet.rows(ours)).hasSize(count).isEqualTo(Parquet.rows(plain));
        for (int i = 0; count > 0 && i < COLUMNS.size(); i++) {
            Statistics<?> expected = chunk(plain, i).getStatistics();
            Statistics<?> actual = chunk(ours, i).getStatistics();
            assertThat(actual.minAsString()).isEqualTo(expected.minAsString());
            assertThat(actual.maxAsString()).isEqualTo(expected.maxAsString());
            assertThat(actual.getNumNulls())
                    .isEqualTo(rows.stream()
                            .map(COLUMNS.get(i).value())
                            .filter(value -> value == null)
                            .count());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "gzip", "lz4_raw", "uncompressed", "zstd"})
    void usesTheCodecThatTheUserSet(String codec) throws IOException {
        Configuration conf = new Configuration();
        conf.set(Compressor.CODEC_SETTING, codec);

        Path file = write(COLUMNS, 100, conf);

        assertThat(chunk(file, 7).getCodec().name()).isEqualToIgnoringCase(codec);
        assertThat(Parquet.column(file, "board")).hasSize(100).startsWith("G", "R.D.\nG");
    }

    @Test
    void cutsRowGroupsByTheirSizeBeforeCompression() throws IOException {
        String value = ".".repeat(10 << 20);

        Path file = write(List.of(column("board", Type.STRING, Contents.BOARDS, i -> value)), 8, new Configuration());

        assertThat(Parquet.footer(file).getBlocks()).extracting("rowCount").containsExactly(7L, 1L);
        assertThat(Parquet.column(file, "board")).hasSize(8).allMatch(value::equals);
    }

    private Path write(List<Column<Integer>> columns, int count, Configuration conf) throws IOException {
        Path file = folder.resolve("ours.parquet");
        TableWriter<Integer> writer = new TableWriter<>(columns, Files.newOutputStream(file), conf);
        for (int i = 0; i < count; i++) {
            writer.write(i);
        }
        writer.finish();
        return file;
    }

    private static ColumnChunkMetaData chunk(Path file, int column) {
        return Parquet.footer(file).getBlocks().get(0).getColumns().get(column);
    }

    private static Column<Integer> column(String name, Type type, Contents contents, Function<Integer, Object> value) {
        return new Column<>(name, type, contents, value);
    }
}
