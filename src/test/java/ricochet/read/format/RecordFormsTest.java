package ricochet.read.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.core.Symbols;
import ricochet.read.decode.Limits;
import ricochet.read.record.Format;
import ricochet.read.record.ReadOptions;

class RecordFormsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"id":"a","board":["R.","DG"]}                           | a=R./DG
            ["R.","DG"]                                              | null=R./DG
            {"Board":["r.","dg"],"ID":"a"},                          | a=R./DG
            {"id":"a","ID":"b","board":"R./DG"}                      | a=R./DG
            {"board":"R.\\r\\nDG\\n"}                                | null=R./DG
            {"board":[["R","."],["D","G"]]}                          | null=R./DG
            {"board":[" R . ","D\\tG"]}                              | null=R./DG
            {"b\\u006fard":["\\u0052.","DG"],"id":"\\"\\/"}          | "/=R./DG
            {"id":72057594038135102,"board":"RG"}                    | 72057594038135102=RG
            {"id":1.50E+400,"board":"RG"}                            | 1.50E+400=RG
            {"id":-0,"board":"RG"}                                   | -0=RG
            {"id":"판\u2028x","board":["RG"]}                         | 판\u2028x=RG
            {"meta":{"board":["GR"],"id":"no"},"board":["RG"]}       | null=RG
            {"id":1,"board":["RG"]}{"id":"1b","board":["GR"]}        | 1=RG 1b=GR
            {"board":"RG"}, \uFEFF{"board":"GR"},                    | null=RG null=GR
            {"id":1,"board":["RG"]} // solved {"x":1}                | 1=RG null=bad_json
            {"id":1,"board":[RG]} {"id":2,"board":["RG"]}            | 1=bad_json 2=RG
            {"board":"RG"}\\n{"board":"GR"}\\n                        | null=RG null=GR
            [draft] of my boards                                     | null=bad_json
            """)
    void reads(String line, String expected) throws IOException {
        assertThat(Seen.in(line)).map(Seen::brief).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"id":"a","board":["RG"]            | a=bad_json      | at byte 25 of the line: Unexpected end-of-input
            {'board':['RG']}                    | null=bad_json   | expecting double-quote
            {"id":007,"board":["RG"]}           | null=bad_json   | Leading zeroes
            {"board":["RG"],"BOARD":["GR"]}     | null=bad_json   | 'board' is given twice
            R..D.G                              | null=bad_json   | --input-format text
            2026 boards                         | null=bad_json   | found '2026 boards'
            null                                | null=no_board   | the record is null
            {"id":"a"}                          | a=no_board      | no field 'board' (it has 'id')
            {"tags":[1],"grid":["R.","DG"]}     | null=no_board   | it has 'tags', 'grid'
            {"p":{"map":"R./DG"}}               | null=no_board   | it has 'p.map'
            {"board":"R.. .DG"}                 | null=bad_symbol | each row ends in /
            {"id":1,"board":"R{"board":"RG"}    | 1=bad_json      | the next 12 bytes of the line were left unread
            {"board":null}                      | null=no_board   | the board is null
            {"board":[]}                        | null=no_board   | the board is empty
            {"board":""}                        | null=no_board   | the board is empty
            {"id":1,"board":["RG"]]             | 1=bad_json      | Unexpected close marker
            {"board":{"a":1}}                   | null=no_board   | the board is an object
            {"board":["RG",5]}                  | null=no_board   | row 2 is a number
            {"board":[["R",null,"G"]]}          | null=no_board   | row 1, column 2 is null
            {"board":[["R","G"],["."]]}         | null=ragged_rows | row 2 has 1 cell
            {"board":[["R","..","G"]]}          | null=bad_symbol | row 1, column 2 is '..'
            {"board":[["R"," ","G"]]}           | null=bad_symbol | row 1, column 2 is ' '
            {"board":[".0S","..F"]}             | null=bad_symbol | --symbols
            {"board":["R\u2024G"]}              | null=bad_symbol | (U+2024)
            """)
    void refusesOneLineAndReadsItsNeighbours(String line, String expected, String message) throws IOException {
        List<Seen> seen = Seen.in("[\"RG\"]\n" + line + "\n[\"GR\"]");

        assertThat(seen).map(Seen::brief).containsExactly("null=RG", expected, "null=GR");
        assertThat(seen.get(1).record().message()).contains(message).doesNotContain("Source", "Feature");
        assertThat(List.of(seen.get(1).offset(), seen.get(1).line())).containsExactly(7L, 2L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {"0":{"id":"a","board":["RG"]},"1":{"id":"b","board":null}}    | '0.id', '0.board', '1.id', '1.board'
        {"columns":["id","board"],"index":[0],"data":[["a",["RG"]]]}   | 'columns', 'index', 'data'
        {"tags":["ab"],"levels":[{"board":["RG"]},{"board":["GR"]}]}   | 'tags', 'levels'
        {"Item":{"board":{"L":[{"S":"R."},{"S":".G"}]}}}               | 'Item.board.L'
        {}                                                             | none
        """, quoteCharacter = '`')
    void aRecordWithNoBoardGetsOneMessageWhoeverWroteIt(String file, String names) throws IOException {
        assertThat(Seen.in(file).get(0).record().message())
                .startsWith(
                        "the record has no field 'board' (it has " + names + "); name the board's with --board-field")
                .contains("one record a line")
                .doesNotContain("pandas");
    }

    @Test
    void aFieldNameMayBeLong() throws IOException {
        assertThat(Seen.in("{\"" + "x".repeat(60_000) + "\":1,\"board\":[\"RG\"]}"))
                .map(Seen::brief)
                .containsExactly("null=RG");
    }

    @Test
    void namesTextThatIsNotUtf8() throws IOException {
        byte[] latin = "{\"id\":\"é\",\"board\":[\"RG\"]}".getBytes(StandardCharsets.ISO_8859_1);

        assertThat(Seen.in("a", latin, ReadOptions.DEFAULT).get(0).record().message())
                .contains("not UTF-8", "--encoding");
    }

    @Test
    void findsOtherAndNestedFields() throws IOException {
        ReadOptions options =
                Seen.options(Format.AUTO, "p.grid", "meta.name", List.of("n", "P.tags", "gone"), Symbols.of("0123"));

        List<Seen> seen = Seen.in("""
                {"n":1.0,"p":{"tags":[1, {"a":"é"}],"Grid":[[2,0],[1,3]]},"meta":{"name":"a"},"board":7}
                {"p.grid":"23","n":true}
                {"n":"kept though invalid"}
                """, options);

        assertThat(seen).map(Seen::brief).containsExactly("a=R./DG", "null=RG", "null=no_board");
        assertThat(seen.get(0).record().kept()).containsExactly("1.0", "[1, {\"a\":\"é\"}]", null);
        assertThat(seen.get(1).record().kept()).containsExactly("true", null, null);
        assertThat(seen.get(2).record().kept()).containsExactly("kept though invalid", null, null);
    }

    @Test
    void nestingIsTooLargeFromLevel101() throws IOException {
        assertThat(Seen.in(
                        nested(100) + "\n" + nested(101) + "\n" + nested(100_000) + nested(2) + "\n" + "[".repeat(500)))
                .map(Seen::brief)
                .containsExactly("n=RG", "n=too_large", "n=too_large", "n=RG", "null=too_large");
    }

    @Test
    void aRecordIsTooLargeFromOneBytePast64MiB() throws IOException {
        String start = "{\"id\":\"big\",\"board\":[\"RG\"],\"x\":\"";
        String fits = start + "x".repeat(Limits.RECORD_BYTES - start.length() - 2) + "\"}";

        assertThat(Seen.in(fits + "\n" + fits.replace("big", "bigs") + "[\"GR\"]\n[\"RG\"]"))
                .map(Seen::brief)
                .containsExactly("big=RG", "bigs=too_large", "null=GR", "null=RG");
    }

    @Test
    void aBoardThatIsTooLargeIsThatEvenInBrokenJson() throws IOException {
        assertThat(Seen.in("{\"board\":[" + "\".\",".repeat(5000) + "oops"))
                .map(Seen::brief)
                .containsExactly("null=too_large");
    }

    private static String nested(int depth) {
        return "{\"id\":\"n\",\"x\":" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + ",\"board\":[\"RG\"]}";
    }
}
