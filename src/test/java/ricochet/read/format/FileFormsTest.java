package ricochet.read.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.tuple;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.core.Symbols;
import ricochet.read.record.Format;
import ricochet.read.record.ReadOptions;

class FileFormsTest {
    private static final String A = "{\"id\":\"é\",\"board\":[\"RG\"]}";
    private static final String B = "{\"id\":\"b\",\"board\":[\"G\",\"R\"]}";
    private static final String CLEAN = A + "\n" + B + "\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\r\nB",
                "A\rB\r",
                "\n\nA\n \t\r\n\rB\n\n",
                "\uFEFFA\n\uFEFFB\n",
                "A\uFEFFB",
                "A,\nB,\n",
                "\0\0A\0\0\0B\n\0",
                "{\"id\": \"é\",\n \"board\": [\"RG\"]}\nB",
                "{\"id\": \"é\", \"x\": {}\r, \"board\": [\n\"RG\"]} B",
                "[A,B]",
                "\uFEFF[\r\n  A,\r\n  B\r\n]\r\n",
                "[A]\n[B,]",
                "[\n]\n[A, B]",
                "{\n \"id\": \"é\",\n \"board\": [\n  \"RG\"\n ]\n}\nB"
            })
    void everyLayoutGivesTheSameRecords(String layout) throws IOException {
        byte[] file = layout.replace("B", B).replace("A", A).getBytes(StandardCharsets.UTF_8);

        for (int split = 1; split < file.length; split++) {
            assertThat(Seen.inSplits("any.name", file, ReadOptions.DEFAULT, split, 0, split))
                    .map(Seen::brief)
                    .containsExactly("é=RG", "b=G/R");
        }
    }

    @Test
    void jsonKnowsEachRecordsPlaceAndTakesBareRows() throws IOException {
        assertThat(Seen.in("[\r\n [\r\n\"RG\"\r\n],\r\n null, {\"board\":\r\n\"GR\"}]\n[\n\"R\",\"G\"]"))
                .extracting(Seen::offset, Seen::line, Seen::brief)
                .containsExactly(
                        tuple(4L, 2L, "null=RG"),
                        tuple(18L, 5L, "null=no_board"),
                        tuple(24L, 5L, "null=GR"),
                        tuple(42L, 7L, "null=R/G"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[~{\"board\":\"RG\"},~{\"board\" \"RG\"}] | line 3, byte 10: Unexpected character",
                "[{\"board\":\"RG\"}~{\"board\":\"RG\"}]   | line 2, byte 1: expected ',' or ']'",
                "[{\"board\":\"RG\"},                      | line 1, byte 17: the array is never closed",
                "{~\"board\":[\"RG~\"]}                    | line 2, byte 13: Illegal unquoted character",
                "[{\"board\":\"RG\"}]]                     | line 1, byte 17: Unexpected close marker ']'"
            })
    void aSyntaxErrorInJsonFailsWithItsPlace(String text, String message) {
        assertThatIOException()
                .isThrownBy(() -> Seen.in(text.replace('~', '\n')))
                .withMessageContaining(message)
                .withMessageContaining("--input-format jsonl");
    }

    @Test
    void jsonSkipsARecordThatIsTooLarge() throws IOException {
        String deep = "{\"id\":1,\"x\":" + "[\n".repeat(100_000) + "]".repeat(100_000) + "}";

        assertThat(Seen.in("[" + deep + ",\n" + B + "]"))
                .extracting(Seen::line, Seen::brief)
                .containsExactly(tuple(1L, "1=too_large"), tuple(100_002L, "b=G/R"));
    }

    @Test
    void textNamesItsBoards() throws IOException {
        String text = "\uFEFF; first \r\nR.\r\n.G\r\n \r\n\r\nG R\n; third\n\nRR\n\n{\"board\":1}\n\n; nothing follows";

        List<Seen> seen = Seen.in("Set.TXT", text.getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULT);

        assertThat(seen)
                .extracting(Seen::offset, Seen::line, Seen::brief)
                .containsExactly(
                        tuple(13L, 2L, "first=R./.G"),
                        tuple(26L, 6L, "Set.TXT#2=GR"),
                        tuple(39L, 9L, "third=robot_count"),
                        tuple(43L, 11L, "Set.TXT#4=bad_symbol"));
        assertThat(seen.get(3).record().message()).contains("--input-format jsonl");
    }

    @Test
    void textTakesASpaceAndASemicolonAsSymbols() throws IOException {
        ReadOptions options = Seen.options(Format.TEXT, "board", "id", List.of(), Symbols.of(" ;SF"));

        assertThat(Seen.in("; name\n; S\n   \nF  \n", options)).map(Seen::brief).containsExactly("name=D.R/.../G..");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void utf16CountsOffsetsInTheDecodedText(String charset) throws IOException {
        byte[] file = ("\uFEFF" + CLEAN).getBytes(Charset.forName(charset));

        assertThat(Seen.inSplits("a", file, ReadOptions.DEFAULT, 3, 0, 20)).isEqualTo(Seen.in(CLEAN));
    }

    @ParameterizedTest
    @CsvSource({
        "gz, a.jsonl.gz",
        "bzip2, a.bz2",
        "zstd, a.zst",
        "xz, a.xz",
        "lz4-framed, a.lz4",
        "deflate, a.deflate",
        "gz, misnamed.jsonl"
    })
    void readsEveryMemberOfAnArchiveAndFailsOnAnyCut(String kind, String name) throws IOException {
        byte[] first = compress(kind, A + "\n");
        byte[] both = ArrayUtils.addAll(first, compress(kind, B + "\n"));

        assertThat(Seen.inSplits(name, both, ReadOptions.DEFAULT, 5, 0, 30)).isEqualTo(Seen.in(CLEAN));
        for (int length = name.startsWith("a.") ? 1 : 2; length < both.length; length++) {
            byte[] cut = Arrays.copyOf(both, length);
            if (length != first.length) {
                assertThatIOException()
                        .as("cut at %d of %d", length, both.length)
                        .isThrownBy(() -> Seen.in(name, cut, ReadOptions.DEFAULT))
                        .withMessageContaining("cut off or damaged");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.snappy", "a.lz4", "a.deflate"})
    void readsWhatHadoopsCodecsWriteAndFailsOnACut(String name) throws IOException {
        Configuration conf = new Configuration(false);
        CompressionCodec codec = new CompressionCodecFactory(conf).getCodec(new org.apache.hadoop.fs.Path(name));
        // One write that is larger than the codec's buffer makes a block of several chunks.
        for (String text : List.of("", CLEAN, CLEAN.repeat(10_000))) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream out = codec.createOutputStream(bytes)) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            }
            byte[] file = bytes.toByteArray();
            assertThat(Seen.inSplits(name, file, ReadOptions.DEFAULT, 1000, 0, 2))
                    .isEqualTo(Seen.in(text));
            for (int length : List.of(1, file.length / 2, file.length - 1)) {
                assertThatIOException()
                        .isThrownBy(() -> Seen.in(name, Arrays.copyOf(file, length), ReadOptions.DEFAULT))
                        .withMessageContaining("cut off or damaged");
            }
        }
    }

    @Test
    void readsGzipPaddedWithZerosAndZstdWithALongWindow() throws IOException {
        byte[] gzip = compress("gz", CLEAN);
        byte[] padded = Arrays.copyOf(gzip, 512);
        ByteArrayOutputStream zstd = new ByteArrayOutputStream();
        try (OutputStream out = new ZstdOutputStream(zstd)) {
            out.write(CLEAN.getBytes(StandardCharsets.UTF_8));
        }
        byte[] longWindow = zstd.toByteArray();
        longWindow[5] = (byte) ((28 - 10) << 3); // The frame's window descriptor.

        assertThat(Seen.in("a.gz", padded, ReadOptions.DEFAULT)).isEqualTo(Seen.in(CLEAN));
        assertThat(Seen.in("a.zst", longWindow, ReadOptions.DEFAULT)).isEqualTo(Seen.in(CLEAN));
        padded[500] = 'x';
        assertThatIOException().isThrownBy(() -> Seen.in("a.gz", padded, ReadOptions.DEFAULT));
    }

    @Test
    void proseAroundJsonIsOneInvalidRecordALine() throws IOException {
        String text = "2 boards [draft]\n[note] of today\n```json\n[\n" + A + ",\n" + B
                + "\n]\n```\n// end\n{\n\"board\": \"GR\"}";

        assertThat(Seen.in(text))
                .map(seen -> seen.line() + ":" + seen.brief())
                .containsExactly(
                        "1:null=bad_json",
                        "2:null=bad_json",
                        "3:null=bad_json",
                        "5:é=RG",
                        "6:b=G/R",
                        "8:null=bad_json",
                        "9:null=bad_json",
                        "10:null=GR");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2 3~R..~.DG       | .DRG | R../.DG
        3 2~R . .~. D G   | .DRG | R../.DG
        3 3~R..~.DG       | .DRG | ragged_rows
        1 2~2 3           | 0123 | RG
        1 2~0 3           | 0123 | DR/.G
        ["R..",~ ".DG"]   | .DRG | R../.DG
        """)
    void textMayHaveItsSizeAboveOrBeAList(String text, String symbols, String expected) throws IOException {
        ReadOptions options = Seen.options(Format.TEXT, "board", "id", List.of(), Symbols.of(symbols));

        assertThat(Seen.in(text.replace('~', '\n'), options))
                .map(Seen::brief)
                .containsExactly("in.jsonl#1=" + expected);
    }

    @Test
    void compressedTextIsStillText() throws IOException {
        assertThat(Seen.in("a.txt.gz", compress("gz", "RG\n"), ReadOptions.DEFAULT))
                .map(Seen::brief)
                .containsExactly("a.txt.gz#1=RG");
    }

    @Test
    void aFileThatMayHoldBoardsButIsNotReadFailsWithItsKind() throws IOException {
        Map<String, byte[]> files = Map.of(
                "a Parquet file", compress("gz", "PAR1\n\1\n\2"),
                "a zip archive", "PK\3\4\n\n[x".getBytes(StandardCharsets.UTF_8),
                "Avro", "Obj\1\n".getBytes(StandardCharsets.UTF_8),
                "an archive inside an archive", compress("gz", "BZh91AY&SY"),
                "a tar archive", compress("gz", "a" + "\0".repeat(256) + "ustar\0" + CLEAN));

        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            assertThatIOException().isThrownBy(() -> message(file.getValue())).withMessageContaining(file.getKey());
        }
    }

    @Test
    void aPictureOrAProgramIsOneInvalidRecord() throws IOException {
        assertThat(message("\177ELF\2\n\1".getBytes(StandardCharsets.UTF_8))).contains("a program");
        assertThat(message("GIF89a\n\1\n\2".getBytes(StandardCharsets.UTF_8))).contains("a picture");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void aNulInsideARecordPointsToTheEncoding(String charset) throws IOException {
        assertThat(message((B + "\n").getBytes(Charset.forName(charset)))).contains("--encoding");
        assertThat(Seen.in("a.txt", "RG".getBytes(Charset.forName(charset)), ReadOptions.DEFAULT)
                        .get(0)
                        .record()
                        .message())
                .contains("--encoding");
        assertThatIOException()
                .isThrownBy(() -> Seen.in("a.csv", "id,board".getBytes(Charset.forName(charset)), ReadOptions.DEFAULT))
                .withMessageContaining("--encoding");
    }

    @Test
    void nulsCostNoWholeRecord() throws IOException {
        assertThat(Seen.in("\0".repeat(5000) + CLEAN + B)).map(Seen::brief).containsExactly("é=RG", "b=G/R", "b=G/R");
        assertThat(Seen.in(A + "\n{\"id\":1,\"board\":[\"R" + "\0".repeat(5000) + CLEAN))
                .map(Seen::brief)
                .containsExactly("é=RG", "1=bad_json", "é=RG", "b=G/R");
    }

    @Test
    void aFirstLineThatIsCutOffDoesNotMakeTheFileJson() throws IOException {
        assertThat(Seen.in("{\"id\":1,\"board\":[\n" + CLEAN))
                .map(Seen::brief)
                .containsExactly("1=bad_json", "é=RG", "b=G/R");
    }

    @Test
    void anArrayMayHoldValuesThatAreNoRecords() throws IOException {
        assertThat(Seen.in("[" + A + ",1,\"x\",true,2.5]"))
                .map(Seen::brief)
                .hasSize(5)
                .containsOnly("é=RG", "null=no_board");
        assertThat(Seen.in("[]\n")).isEmpty();
    }

    private static String message(byte[] file) throws IOException {
        List<Seen> seen = Seen.inSplits("a", file, ReadOptions.DEFAULT, 100, 0, 5);
        assertThat(seen).hasSize(1);
        return seen.get(0).record().message();
    }

    private static byte[] compress(String kind, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(kind, bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }
}
