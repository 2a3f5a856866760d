package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.support.Json;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** {@code grade} on the files of other programs, on broken files, and on several models at once. */
class GradeRepliesTest {
    /** In each file the replies to a and b are optimal, and there is none to c. */
    private static final Path BATCHES = Path.of("src/test/resources/batches").toAbsolutePath();

    @TempDir
    static Path shared;

    private static Path solved;

    @TempDir
    Path folder;

    @BeforeAll
    static void solve() throws IOException {
        solved = shared.resolve("solved");
        Inputs.write(
                shared.resolve("in/split=test/boards.jsonl"),
                Boards.record("a", Boards.SEVEN_MOVES),
                Boards.record("b", Boards.NO_BACKSTOP),
                Boards.record("c", "R.", ".G"));
        Inputs.write(shared.resolve("in/split=train/boards.jsonl"), Boards.record("1.50", "RG"));
        Cli.run("solve", shared.resolve("in"), "--keep", "split", "--output", solved)
                .succeeded();
    }

    @Test
    void readsTheFilesOfBatchApisAsTheyCome() {
        Run run = grade(BATCHES, "--by", "file", "--json");

        JsonNode scores = Json.readObject(run.out());
        assertThat(scores.get("groups"))
                .hasSize(5)
                .allSatisfy(file -> assertThat(counts(file, "samples", "optimal", "unreadable", "unmatched"))
                        .containsExactly(3, 2, 1, 0));
        assertThat(scores.get("failed_requests").asInt()).isEqualTo(4);
        assertThat(run.err())
                .contains("4 failed requests, graded as unreadable", BATCHES + "/gemini.jsonl:3: id c")
                .doesNotContain("several files");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openai-chat      | "stop"               | "length"
            openai-responses | "object": "response" | "status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}
            anthropic        | "end_turn"           | "max_tokens"
            gemini           | "STOP"               | "MAX_TOKENS"
            """)
    void aReplyThatWasCutOffIsUnreadableWhateverItSays(String api, String finished, String cutOff) throws IOException {
        String batch = Files.readString(BATCHES.resolve(api + ".jsonl"));
        Path replies = Inputs.write(
                folder.resolve("replies.jsonl"),
                batch.replaceFirst(finished, cutOff),
                "{\"id\": \"c\", \"reply\": \"Hmm.\"}");
        Path samples = folder.resolve("samples.csv");

        Run run = grade(replies, "--json", "--output", samples);

        assertThat(counts(Json.readObject(run.out()), "optimal", "unreadable", "cut_off", "failed_requests"))
                .containsExactly(1, 3, 1, 1);
        assertThat(run.err()).contains("1 sample cut off at the token limit", replies + ":1: id a");
        assertThat(samples).hasContent("""
                id,answer,grade,cause
                a,,unreadable,cut_off
                b,-1,optimal,
                c,,unreadable,failed_request
                c,,unreadable,no_answer
                """);
    }

    @Test
    void eachChoiceIsCutOffOnItsOwnEvenWithNoText() throws IOException {
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), """
                {"id": "c", "choices": [{"text": "DR", "finish_reason": "length"}, {"text": "DR", "finish_reason": "stop"}]}
                {"id": "c", "choices": [{"finish_reason": "length"}]}""");

        assertThat(counts(json(replies, "--reply-field", "choices[*].text"), "optimal", "cut_off"))
                .containsExactly(1, 2);
    }

    @Test
    void pathsLeadIntoLists() throws IOException {
        Path chat = BATCHES.resolve("openai-chat.jsonl");
        String reply = "response.body.choices[0].message.content";
        assertThat(counts(json(chat, "--id-field", "custom_id", "--reply-field", reply), "optimal", "unreadable"))
                .containsExactly(2, 1);

        Path runs = Inputs.write(folder.resolve("runs.json"), """
                {"runs": [{"id": "c", "text": "DR"}, {"id": 1.50, "text": ["R", "L", []]}]}""");
        JsonNode scores = json(runs, "--id-field", "runs[*].id", "--reply-field", "runs[*].text");
        assertThat(counts(scores, "optimal", "wrong", "unreadable")).containsExactly(2, 1, 1);
        assertThat(scores.get("unanswered_by_split")).hasToString("{\"test\":2,\"train\":0}");
    }

    @Test
    void refusesWhatWouldScoreZeroInSilence() throws IOException {
        Path chat = BATCHES.resolve("openai-chat.jsonl");
        Cli.run("grade", solved, chat, "--id-field", "custom_id", "--reply-field", "response.body")
                .failed(2, "id a in " + chat, "an object with the fields id, model, choices");
        Cli.run("grade", solved, chat, "--id-field", "custom_id", "--reply-field", "response.body.choice[0]")
                .failed(2, "'response.body.choice[0]'", "id, custom_id, response, error", "--reply-field");
        Cli.run("grade", solved, chat, "--by", "model").failed(2, "'model'", "--by");

        Path many = Inputs.write(folder.resolve("many.jsonl"), lines(1001, "{\"id\": %d, \"reply\": \"D\"}"));
        Cli.run("grade", solved, many, "--by", "id").failed(2, "more than 1,000 groups");
    }

    @Test
    void aBrokenLineIsNamedAndCostsNoOther() throws IOException {
        String[] lines = lines(4000, "{\"id\": \"c\", \"reply\": \"DR\", \"seed\": %d}");
        lines[0] = "Replies of Tuesday";
        lines[3899] = "{\"id\": \"c\", \"reply\": \"cut o";
        Path replies = Inputs.write(folder.resolve("replies.jsonl"), lines);

        Run run = Cli.runWith(Map.of("spark.sql.files.maxPartitionBytes", "50000"), "grade", solved, replies, "--json");

        assertThat(counts(Json.readObject(run.succeeded().out()), "samples", "optimal", "invalid_records"))
                .containsExactly(3998, 3998, 2);
        assertThat(run.err()).contains("2 invalid records", replies + ":1: ", replies + ":3900: ");
    }

    @Test
    void comparesEachModelWithTheBestOnTheBoardsThatBothRepliedTo() throws IOException {
        Inputs.write(folder.resolve("in/model=large/part.jsonl"), """
                {"id": "a", "reply": ["DLDLURU", "DLDLURU"]}
                {"id": "b", "reply": ["-1", "D"]}
                {"id": "c", "reply": "DR"}""");
        Inputs.write(
                folder.resolve("in/others.csv"),
                "id,model,reply",
                "a,small,D",
                "b,small,-1",
                "1.50,small,U",
                "x,lost,D");
        Path samples = folder.resolve("samples.csv");

        JsonNode scores = json(folder.resolve("in"), "--by", "model", "--output", samples);

        assertThat(counts(scores, "samples", "boards", "optimal", "unanswered")).containsExactly(8, 4, 5, 0);
        assertThat(scores.get("groups").findValuesAsText("name")).containsExactly("large", "small", "lost");
        assertThat(scores.get("groups"))
                .map(group -> counts(group, "samples", "optimal", "unanswered", "unmatched"))
                .containsExactly(List.of(5, 4, 1, 0), List.of(3, 1, 1, 0), List.of(0, 0, 4, 1));
        JsonNode small = scores.at("/comparisons/0");
        assertThat(List.of(small.get("best").asText(), small.get("other").asText()))
                .containsExactly("large", "small");
        assertThat(small.get("boards").asInt()).isEqualTo(2);
        assertThat(small.get("difference").asDouble()).isCloseTo((1 - 0.5) / 2, within(1e-12));
        assertThat(scores.at("/comparisons/1/difference").isNull()).isTrue();
        assertThat(samples)
                .content()
                .startsWith("id,answer,grade,group,cause\n")
                .contains("\nb,-1,optimal,small,\n");

        assertThat(grade(folder.resolve("in"), "--by", "file").out().replaceAll(" +", " "))
                .contains("\nmodel=large/part.jsonl 5 80.0% ", "\nothers.csv 2 25.0 -100.0 to 100.0");
        Run pooled = grade(folder.resolve("in"));
        assertThat(pooled.err()).contains("several files reply to 2 boards", "--by file");
    }

    @Test
    void theIdMayComeFromAFolderOfParquet() {
        Path replies = folder.resolve("replies");
        Cli.session().sql("""
                select 'c' id, array(named_struct('role', 'assistant', 'content', 'DR')) reply""").write().partitionBy("id").parquet(replies.toString());

        assertThat(grade(replies).out())
                .startsWith("Graded 1 sample for 1 board. Boards with no reply: 3 (2 test, 1 train).");
    }

    private static String[] lines(int count, String pattern) {
        return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
    }

    private static Run grade(Object... args) {
        return Cli.run(Stream.concat(Stream.of("grade", solved), Stream.of(args))
                        .toArray())
                .succeeded();
    }

    private static JsonNode json(Object... args) {
        return Json.readObject(
                grade(Stream.concat(Stream.of(args), Stream.of("--json")).toArray())
                        .out());
    }

    private static List<Integer> counts(JsonNode scores, String... names) {
        return Stream.of(names).map(name -> scores.get(name).asInt()).toList();
    }
}
