package ricochet.read.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.univocity.parsers.csv.CsvWriter;
import com.univocity.parsers.csv.CsvWriterSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.read.decode.Encoding;
import ricochet.read.record.InputRecord;
import ricochet.read.record.ReadOptions;
import ricochet.read.record.ReadSettings;
import ricochet.support.Failure;
import ricochet.support.Json;

class CsvTest {
    private static final List<List<String>> CLEAN =
            List.of(List.of("id", "answer"), List.of("é", "D, \"L\""), List.of("b", "R\nU"));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,answer\né,'D, ''L'''\nb,'R\nU'",
                "id,answer\r\né,'D, ''L'''\rb,'R\nU'\r\n",
                "\n\nid ; answer\n\n é; 'D, ''L''' \n;\n \nb;'R\nU';;\n",
                "\uFEFFid\tanswer\né\tD, 'L'\nb\t'R\nU'",
                "sep=|\r\nid|answer\né|D, 'L'\nb|'R\nU'",
                "#TYPE Selected.Answer\r\n'id','answer'\né,'D, \\'L\\''\nb,'R\nU'",
                "```csv\nid;answer\né;D, 'L'\nb;'R\nU'\n```\n",
                "Answers, December\nid;answer\né;D, 'L'\nb;'R\nU'",
                "Answers,\nMade today\n,\nid,answer\né,'D, ''L'''\nb,'R\nU'",
                "Answers\n\nid,answer\né,'D, ''L'''\n\uFEFFid,answer\nb,'R\nU'"
            })
    void everyWayToSaveItGivesTheSameTable(String text) throws IOException {
        assertThat(read(text.replace('\'', '"'))).isEqualTo(CLEAN);
    }

    @Test
    void readsWhatSparksWriterWritesUnderEitherEscape() throws IOException {
        Random random = new Random(1);
        for (int round = 0; round < 600; round++) {
            boolean backslashes = round % 2 == 0;
            List<List<String>> rows = new ArrayList<>(List.of(List.of("a", "b"), List.of("say \"hi\"", "1")));
            for (int row = 0; row < 5; row++) {
                rows.add(List.of(cell(random), cell(random)));
            }
            CsvWriterSettings settings = new CsvWriterSettings();
            settings.getFormat().setQuoteEscape(backslashes ? '\\' : '"');
            settings.getFormat().setDelimiter(",;\t".charAt(round % 3));
            settings.setQuoteEscapingEnabled(true);
            StringWriter text = new StringWriter();
            new CsvWriter(text, settings)
                    .writeStringRowsAndClose(
                            rows.stream().map(row -> row.toArray(String[]::new)).toList());

            assertThat(read(text.toString())).as(text.toString()).isEqualTo(rows);
        }
    }

    private static String cell(Random random) {
        String characters = "\"\\,;\t\n é";
        return random.ints(random.nextInt(4), 0, characters.length())
                        .mapToObj(i -> characters.substring(i, i + 1))
                        .collect(Collectors.joining("", random.nextBoolean() ? "x" : "\"", ""))
                + "x\"\\".charAt(random.nextInt(3));
    }

    @Test
    void namesColumnsAsSparkDoesAndKeepsALoneOne() throws IOException {
        assertThat(read(",a,A,решение\n0")).containsExactly(List.of("_c0", "a1", "A2", "решение"), List.of("0"));
        assertThat(read("answer\nD;L\n\"\"\nU;R"))
                .containsExactly(List.of("answer"), List.of("D;L"), List.of(), List.of("U;R"));
        assertThat(read("")).containsExactly(List.of());
    }

    @Test
    void aQuoteThatIsNotClosedFailsWithItsLine() {
        assertThatIOException()
                .isThrownBy(() -> read("id,answer\nc,\"DR\nb,-1\n"))
                .withMessageStartingWith("line 2: a quote is not closed");
        assertThatIOException()
                .isThrownBy(() -> read("id,answer\n\nc,\"DR\nb,\"-1\"\n"))
                .withMessageStartingWith("line 3: a quote is not closed");
    }

    @Test
    void oneWayToEscapeAQuoteHoldsForTheWholeFile() throws IOException {
        String path = "\"a\\\\1,x\",C:\\new\\\\\n";
        List<String> asSparkMeantIt = List.of("a\\1,x", "C:\\new\\\\");

        assertThat(read("a,b\n" + path + "1,2\n".repeat(100) + "\"say \\\"hi\\\"\",1\n" + path))
                .filteredOn(row -> row.get(0).endsWith("x"))
                .containsExactly(asSparkMeantIt, asSparkMeantIt);
        assertThat(read("a,b\n" + path + "\"say \"\"hi\"\"\",1\n")).contains(List.of("a\\\\1,x", "C:\\new\\\\"));
    }

    @Test
    void aCellKeepsItsControlCharacters() throws IOException {
        assertThat(read("a,b\n \1x\0 ,\"\u001F\"")).endsWith(List.of("\1x\0", "\u001F"));
    }

    @Test
    void aRowPastALimitFailsWithItsLine() {
        assertThatIOException()
                .isThrownBy(() -> read("a,b\n" + "x,".repeat(20_000)))
                .withMessageContainingAll("line 2", "20000 cells");
        assertThatIOException()
                .isThrownBy(() -> read("a,b\n1,\"" + ("x".repeat(1 << 20) + "\n").repeat(65)))
                .withMessageContainingAll("line 2", "64 MiB");
    }

    @Test
    void aTitleThatMayBeTheHeaderIsNamed() {
        assertThatIOException()
                .isThrownBy(() -> read("Answers, run 3, December\nid,answer\na,DR\n"))
                .withMessageContaining("if it is a title");
    }

    @Test
    void aLineBreakInsideQuotesStaysAsItIs() throws IOException {
        assertThat(read("id,answer\r\nb,\"R\r\nU\"\r\n")).endsWith(List.of("b", "R\r\nU"));
    }

    @Test
    void theEncodingIsNeverGuessed() throws IOException {
        byte[] excel = "id,answer\r\nc,“DR”".getBytes(Charset.forName("windows-1252"));

        assertThatIOException()
                .isThrownBy(() -> read(excel, Encoding.UTF_8))
                .withMessageContainingAll("line 2", "--encoding");
        assertThatIOException()
                .isThrownBy(() -> read(excel, new Encoding("ascii")))
                .withMessageContaining("not US-ASCII");
        assertThat(read(excel, new Encoding("cp1252"))).endsWith(List.of("c", "“DR”"));
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-32LE", "UTF-32BE")) {
            assertThat(read("\uFEFFé".getBytes(Charset.forName(charset)), new Encoding("cp1252")))
                    .containsExactly(List.of("é"));
        }
    }

    @Test
    void everyRowIsARecordWithItsPlace() throws IOException {
        String text = "ID,board\na,\"R.\n.G\"\nb,\"['RG']\"\rc\rd,R,G\n";

        assertThat(Seen.inSplits("a.CSV", text.getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULT, 1, 0, 12))
                .extracting(Seen::offset, Seen::line, Seen::brief)
                .containsExactly(
                        tuple(9L, 2L, "a=R./.G"),
                        tuple(19L, 4L, "b=RG"),
                        tuple(30L, 5L, "c=no_board"),
                        tuple(32L, 6L, "d=bad_json"));
    }

    @Test
    void aMissingBoardColumnIsAUsageFailureThatListsTheOthers() {
        assertThatThrownBy(() -> Seen.in("a.csv", "id,grid".getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULT))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("a.csv has no column 'board'", "'id', 'grid'", "--board-field");
    }

    private static List<List<String>> read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8), Encoding.UTF_8);
    }

    private static List<List<String>> read(byte[] file, Encoding encoding) throws IOException {
        ReadOptions whole =
                ReadSettings.wholeRecords(encoding, new Configuration(false)).options();
        try (RecordReader table =
                Readers.open("a.csv", offset -> new ByteArrayInputStream(file), 0, Long.MAX_VALUE, whole)) {
            List<List<String>> rows = new ArrayList<>(List.of(table.columns()));
            for (InputRecord record = table.next(); record != null; record = table.next()) {
                List<String> row = new ArrayList<>();
                record.tree(Json.MAPPER.reader()).forEach(cell -> row.add(cell.textValue()));
                row.removeIf(Objects::isNull);
                rows.add(row);
            }
            return rows;
        }
    }
}
