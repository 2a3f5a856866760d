package ricochet.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import ricochet.cli.Cli;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;

@Tag("installed")
class ReportInBrowserIT {
    @TempDir
    Path folder;

    @Test
    void isReadableAndOpensWithNoErrorAndNoRequestAtDesktopAndPhoneWidth() throws Exception {
        String hostile = "<img src=x onerror=console.error(1)>" + "long".repeat(50);
        Path odd = Inputs.write(folder.resolve("odd"), Boards.record(hostile, Boards.spiral(301)), hostile);
        Path full = report("full", Inputs.SAMPLE, odd);
        Path unsolved = report("unsolved", Inputs.write(folder.resolve("stuck"), "[\"RDG\"]"));
        Cli.run("report", folder).succeeded();
        Path both = folder.resolve("report.html");
        Path faulty = Inputs.write(
                folder.resolve("faulty.html"), "<p style=color:#888>faint<img src=gone.png><script>oops()</script>");

        try (Browser browser = new Browser(folder)) {
            assertThat(String.join("\n", browser.open(faulty, 1200))).contains("gone.png", "oops");
            assertThat(Contrast.faintTexts(browser)).contains("faint");
            for (int width : List.of(1200, 360)) {
                for (Path page : List.of(full, unsolved, both)) {
                    assertThat(browser.open(page, width)).isEmpty();
                    assertThat(browser.evaluate("document.querySelectorAll('canvas').length"))
                            .isEqualTo(page.equals(unsolved) ? "0" : page.equals(both) ? "3" : "1");
                    assertThat(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                            .isEqualTo("true");
                    assertThat(Contrast.faintTexts(browser)).isEmpty();
                }
            }
        }
    }

    private Path report(String name, Path... inputs) {
        Path out = folder.resolve(name);
        Cli.run(Stream.concat(Stream.of("solve", "--metrics", "--output", out), Stream.of(inputs))
                        .toArray())
                .succeeded();
        Cli.run("report", out).succeeded();
        return out.resolve("report.html");
    }
}
