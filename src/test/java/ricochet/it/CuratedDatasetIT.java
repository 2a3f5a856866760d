package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.testing.Inputs;

/** A curated folder in Hugging Face {@code datasets}. */
@Tag("installed")
class CuratedDatasetIT {
    @TempDir
    Path folder;

    @Test
    void loadsWithTypedColumnsAndAfreshOnceThePileHasChanged() throws Exception {
        Path day = folder.resolve("logs/dt=2026-12-01");
        Path boards = Inputs.write(day.resolve("boards.jsonl"), """
                {"id": "a", "board": "R../.DG", "tags": ["ice"]}
                {"board": "RDG"}""");
        assertThat(curateAndLoad(boards)).endsWith("graded 2 rows in test\n");

        // The command is the same, and the loader's cache must not serve the rows from before.
        assertThat(curateAndLoad(Inputs.mixed(boards, 200))).endsWith("graded 198 rows in test\n");
    }

    private String curateAndLoad(Path boards) throws Exception {
        Path pile = folder.resolve("pile");
        Path out = folder.resolve("out");
        Cli.run("solve", boards, "--keep-as", "dt DATE, tags ARRAY<STRING>", "--overwrite", "--output", pile)
                .succeeded();
        String where = "status != 'invalid'\nand path is distinct from '```'";
        Cli.run("curate", pile, "--where", where, "--splits", "0/0/100", "--overwrite", "--output", out)
                .succeeded();
        Map<String, String> offline =
                Map.of("HF_HUB_OFFLINE", "1", "HF_HOME", folder.resolve("hf").toString());
        return Program.run(
                        folder, offline, Tools.path("python/bin/python"), Tools.script("load_dataset.py"), List.of(out))
                .succeeded()
                .out();
    }
}
