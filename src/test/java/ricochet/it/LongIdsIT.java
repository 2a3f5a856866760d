package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.testing.Boards;
import ricochet.testing.Run;

/** An id can be nearly as long as a record, and must not cost the commands that draw their heap. */
class LongIdsIT {
    @TempDir
    Path folder;

    @Test
    void fourIdsOf60MibAreReportedAndShownInASmallHeap() throws Exception {
        // The report draws a board once, so each id needs a board of its own.
        Map<String, String> boards = Map.of("a", "RG", "b", "G.R", "c", "R.G", "d", "RDG");
        try (BufferedWriter out = Files.newBufferedWriter(folder.resolve("in"))) {
            for (String letter : List.of("a", "b", "c", "d")) {
                out.write(Boards.record(letter.repeat(60 << 20), boards.get(letter)) + "\n");
            }
        }
        run("solve", "in", "--output", "out");

        run("report", "out");

        assertThat(Files.readString(folder.resolve("out/report.html")))
                .contains("aaa…", "bbb…", "ccc…", "ddd…")
                .hasSizeLessThan(300_000);
        assertThat(run("show", "out", "--id", "c").out()).startsWith("c".repeat(1000) + ": 1×3, 1 move");
    }

    private Run run(Object... args) throws Exception {
        return Program.run(folder, Program.RUN_SH, "--master", "local[2]", "--driver-memory", "1g", List.of(args))
                .succeeded();
    }
}
