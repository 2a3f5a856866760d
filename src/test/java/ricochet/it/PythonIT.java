package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.render.TaskScript;
import ricochet.testing.Inputs;
import ricochet.testing.SlideCase;

/** The output in the tools that people read it with. */
@Tag("installed")
class PythonIT {
    @TempDir
    Path folder;

    @Test
    void duckDbAndPyarrowRecountTheStatistics() throws Exception {
        Path out = folder.resolve("out");
        Cli.run("solve", Inputs.mixed(folder.resolve("in"), 60_000), "--metrics", "--output", out)
                .succeeded();

        assertThat(python("recount.py", out)).isEqualTo("recounted 60000 records\n");
    }

    @Test
    void duckDbReadsTheTypedColumnsOfOurWriter() throws Exception {
        Path in = Inputs.write(folder.resolve("in"), """
                {"board": ["RG"], "a": true, "b": -8, "c": 300, "d": 1.5, "e": "1500-01-01", "f": "2026-12-01T10:00:00+02:00", "g": "2026-12-01 10:00:00.5"}
                {"board": ["RG"], "a": false}""");
        String types = "a BOOLEAN, b TINYINT, c SMALLINT, d FLOAT, e DATE, f TIMESTAMP, g TIMESTAMP_NTZ";
        Cli.run("solve", in, "--keep-as", types, "--output", folder.resolve("out"))
                .succeeded();

        assertThat(python("typed_columns.py", folder.resolve("out"), "a", "b", "c", "d", "e", "f", "g"))
                .isEqualTo("""
                BOOLEAN | true | false
                TINYINT | -8 | None
                SMALLINT | 300 | None
                FLOAT | 1.5 | None
                DATE | 1500-01-01 | None
                TIMESTAMP WITH TIME ZONE | 2026-12-01 08:00:00+00 | None
                TIMESTAMP | 2026-12-01 10:00:00.5 | None
                """);
    }

    @Test
    void pythonFindsAndGradesAnswersAsJavaDoes() throws Exception {
        Files.writeString(folder.resolve(TaskScript.NAME), TaskScript.text());

        assertThat(python("twin.py", TwinCases.write(folder.resolve("cases.json"), 30_000)))
                .isEqualTo("agreed on 30000 replies, with the grades optimal, unreadable, valid, wrong\n");
    }

    @Test
    void pythonSlidesAsTheCasesSay() throws Exception {
        Files.writeString(folder.resolve(TaskScript.NAME), TaskScript.text());
        int slides = SlideCase.ofFullGame().size() + SlideCase.ofSoloGame().size();

        assertThat(python("slides.py", SlideCase.FILE)).isEqualTo("agreed on " + slides + " slides\n");
    }

    @Test
    void huggingFaceLoadsADatasetAndTheExampleOfItsCardRuns() throws Exception {
        Path out = folder.resolve("it's ```here");
        Cli.run(
                        "generate",
                        "--count",
                        400,
                        "--moves",
                        "1-20",
                        "--unreachable",
                        0.2,
                        "--splits",
                        "80/0/20",
                        "--export",
                        "jsonl",
                        "--output",
                        out)
                .succeeded();
        assertThat(python("load_dataset.py", out)).endsWith("graded 400 rows in train, test\n");

        // The loader's cache must not serve the rows from before.
        Cli.run("generate", "--count", 300, "--goal-rule", "pass", "--overwrite", "--output", out)
                .succeeded();
        assertThat(python("load_dataset.py", out)).endsWith("graded 300 rows in train\n");
    }

    @Test
    void huggingFaceLoadsPromptsAndTheirWorkedRepliesScoreInFull() throws Exception {
        Path boards = folder.resolve("boards");
        Path out = folder.resolve("prompts");
        Cli.run("generate", "--count", 100, "--unreachable", 0.2, "--splits", "80/0/20", "--output", boards)
                .succeeded();
        Cli.run("prompts", boards, "--images", "--output", out).succeeded();
        assertThat(python("load_prompts.py", out))
                .isEqualTo("[1.0]\nscored 100 rows in train, test, with 100 pictures\n");

        Cli.run("prompts", boards, "--ask", "count", "--overwrite", "--output", out)
                .succeeded();
        assertThat(python("load_prompts.py", out))
                .isEqualTo("[1.0]\nscored 100 rows in train, test, with 0 pictures\n");

        Path positions = Inputs.write(folder.resolve("positions.jsonl"), """
                {"height": 3, "width": 4, "robots": [[0, 0], [2, 3]], "goal": [1, 1], "walls": [[0, 1, "R"]]}
                {"height": 3, "width": 3, "robots": [[1, 1], [0, 0]], "goal": [0, 0], "target": 1, "must_turn": true}
                {"board": ["RDG", ".DH"]}""");
        Cli.run("solve", positions, "--game", "robots", "--overwrite", "--output", boards)
                .succeeded();
        Cli.run("prompts", boards, "--images", "--overwrite", "--output", out).succeeded();
        assertThat(python("load_prompts.py", out)).isEqualTo("[1.0]\nscored 3 rows in train, with 3 pictures\n");

        Cli.run("prompts", boards, "--overwrite", "--output", out).succeeded();
        assertThat(python("load_prompts.py", out)).isEqualTo("[1.0]\nscored 3 rows in train, with 0 pictures\n");
    }

    private String python(String script, Object... args) throws Exception {
        Map<String, String> offline = Map.of(
                "HF_HUB_OFFLINE",
                "1",
                "HF_DATASETS_OFFLINE",
                "1",
                "HF_HUB_DISABLE_TELEMETRY",
                "1",
                "HF_HOME",
                folder.resolve("hf").toString());
        return Program.run(folder, offline, Tools.path("python/bin/python"), Tools.script(script), List.of(args))
                .succeeded()
                .out();
    }
}
