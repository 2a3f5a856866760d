package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Parquet;
import ricochet.testing.Run;

/** {@code prompts} and {@code grade}. */
class BenchmarkTest {
    @TempDir
    static Path folder;

    private static Path solved;

    @BeforeAll
    static void solve() throws IOException {
        solved = folder.resolve("solved");
        Path boards = Inputs.write(
                folder.resolve("boards.jsonl"),
                Boards.record("=seven", Boards.SEVEN_MOVES),
                Boards.record("none", Boards.NO_BACKSTOP),
                Boards.record("007", "R.", ".G"),
                Boards.record("twice", "RG"),
                Boards.record("twice", "GR"),
                Boards.record("unasked", "R.G"),
                Boards.record("invalid", "R."));
        Cli.run("solve", boards, "--metrics", "--output", solved).succeeded();
    }

    @Test
    void promptsKeepOrderAndSplitsAndTheirWorkedRepliesAreOptimal() throws IOException {
        Path boards = folder.resolve("generated");
        Path out = folder.resolve("prompts");
        Cli.run("generate", "--count", 60, "--size", "6x6", "--splits", "70/0/30", "--output", boards)
                .succeeded();
        Cli.runWith(Map.of("spark.sql.files.maxPartitionBytes", "1000"), "prompts", boards, "--images", "--output", out)
                .succeeded();

        for (String split : List.of("train", "test")) {
            Dataset<Row> rows = Cli.session().read().parquet(out + "/data/" + split);
            assertThat(rows.selectExpr("id").collectAsList())
                    .extracting(row -> row.get(0))
                    .isEqualTo(Parquet.column(boards.resolve("results/split=" + split), "id"));
        }
        JsonNode scores = json("grade", boards, out + "/data/*", "--reply-field", "completion");
        assertThat(counts(scores, "samples", "optimal", "unanswered")).containsExactly(60, 60, 0);
    }

    @Test
    void promptsReplaceNeitherTheBoardsNorAnEarlierRunForABadTemplate() throws IOException {
        Path out = folder.resolve("counts");
        Path template = Inputs.write(folder.resolve("good.txt"), "\uFEFF{{id}}:\r", "{{board}}");
        Run run = Cli.run("prompts", solved, "--ask", "count", "--template", template, "--output", out);
        assertThat(run.succeeded().out()).contains("6 train");

        Path bad = Inputs.write(folder.resolve("bad.txt"), "{{board}}{{board}}");
        Cli.run("prompts", solved, "--template", bad, "--images", "--overwrite", "--output", out)
                .failed(2, "bad.txt", "more than once");
        Cli.run("prompts", solved, "--overwrite", "--output", solved).failed(2, "would replace the boards");

        Row row = Cli.session()
                .read()
                .parquet(out + "/data/train")
                .where("extra_info.index = 2")
                .selectExpr("prompt[0].content", "completion[0].content")
                .first();
        assertThat(row.getString(0)).isEqualTo("007:\n@.\n.*");
        assertThat(row.getString(1)).endsWith("<answer>2</answer>");
    }

    @Test
    void gradeReadsEveryFormOfReplyAndCountsWhatDoesNotMatch() throws IOException {
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), """
                {"id": "=seven", "reply": ["\\\\boxed{DLDLURU}", "UDLDLURU", "DL", "No idea."]}
                {"ID": "none", "Reply": [{"role": "assistant", "content": "D"}, {"role": "user", "content": "R"}, \
                {"role": "assistant", "content": [{"type": "text", "text": "Impossible."}]}]}
                {"id": "007", "reply": "[\\"D\\", \\"R\\"]"}
                {"id": "007", "reply": null}
                {"id": "twice", "reply": "R"}
                {"id": 7, "reply": "DR"}
                {"id": "invalid", "reply": "R"}""");
        Path samples = folder.resolve("samples.csv");

        JsonNode scores = json("grade", solved, replies, "--output", samples);

        assertThat(counts(scores, "samples", "optimal", "valid", "wrong", "unreadable"))
                .containsExactly(7, 3, 1, 1, 2);
        assertThat(counts(scores, "unmatched", "ambiguous", "unanswered")).containsExactly(3, 1, 1);
        assertThat(scores.get("by_moves").findValuesAsText("moves")).containsExactly("-1", "2", "7");
        assertThat(scores.at("/pass_at_k/1/share").asDouble()).isEqualTo(0.75);
        assertThat(samples).hasContent("""
                id,answer,grade,cause
                '=seven,DLDLURU,optimal,
                '=seven,UDLDLURU,valid,
                '=seven,DL,wrong,
                '=seven,,unreadable,no_answer
                none,-1,optimal,
                007,DR,optimal,
                007,,unreadable,no_answer
                twice,R,,
                7,DR,,
                invalid,R,,
                """);
    }

    @Test
    void gradePrintsTablesOfCounts() throws IOException {
        Path replies = Inputs.write(folder.resolve("replies.csv"), "key,text", "=seven,Answer: 7", "none,3", "007,DR");

        Run run = Cli.run("grade", solved, replies, "--id-field", "key", "--reply-field", "text", "--ask", "count");

        assertThat(run.succeeded().out().replaceAll(" +", " "))
                .startsWith("Graded 3 samples for 3 boards. Boards with no reply: 3.")
                .contains("\nall 3 33.3% (6.1-79.2) 0.0% (0.0-56.1) 33.3% (6.1-79.2) 33.3% (6.1-79.2)\n")
                .contains("\nunreachable 1 0.0% ", "\n7 1 100.0% (20.7-100.0)")
                .doesNotContain("pass@k");
        Cli.run("grade", solved, replies).failed(2, "a value for 'id'", "the fields key, text", "--id-field");
        Cli.run("grade", solved, replies, "--output", replies).failed(2, "is among the replies");
        Cli.run("grade", solved, replies, "--id-field", "text", "--reply-field", "key")
                .failed(3, "no reply has the id of exactly one board");
    }

    @Test
    void aReplyNamesRobotsByNumberOrColour() throws IOException {
        Path boards = folder.resolve("robots");
        Path positions = Inputs.write(folder.resolve("positions.jsonl"), """
                {"id": 1, "robots": [[0, 0], [0, 3]], "height": 1, "width": 4, "goal": [0, 2]}
                {"id": 2, "height": 1, "width": 2, "robots": [[0, 0]], "goal": [0, 0]}""");
        Cli.run("solve", positions, "--game", "robots", "--output", boards).succeeded();
        Path replies = Inputs.write(folder.resolve("moves.jsonl"), """
                {"id": 1, "reply": ["Answer: 0R", "red right", "green right, then red right", "1L", "R"]}
                {"id": 2, "reply": "<answer>0</answer>"}""");

        assertThat(counts(json("grade", boards, replies), "optimal", "valid", "wrong", "unreadable"))
                .containsExactly(3, 1, 1, 1);
    }

    private static JsonNode json(Object... args) throws IOException {
        Object[] all = Stream.concat(Stream.of(args), Stream.of("--json")).toArray();
        return new ObjectMapper().readTree(Cli.run(all).succeeded().out());
    }

    private static List<Integer> counts(JsonNode scores, String... names) {
        return Stream.of(names).map(name -> scores.get(name).asInt()).toList();
    }
}
