package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import ricochet.testing.Boards;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

/** What the commands tell a person, beside their results. */
class MessagesTest {
    @TempDir
    Path folder;

    @Test
    void eachCommandsHelpEndsWithExamplesThatUseItsOwnOptions() {
        CommandLine.Command main = Main.class.getAnnotation(CommandLine.Command.class);
        assertThat(main.subcommands()).isNotEmpty().allSatisfy(command -> {
            String name = command.getAnnotation(CommandLine.Command.class).name();
            String[] help = Cli.run(name, "--help").succeeded().out().split("\nExamples:\n");

            assertThat(help[1].lines()).isNotEmpty().allMatch(line -> line.startsWith("  ./run.sh " + name + " "));
            assertThat(Pattern.compile(" --[a-z-]+").matcher(help[1]).results())
                    .allSatisfy(option -> assertThat(help[0]).containsPattern(option.group() + "[= \n]"));
        });
    }

    @Test
    void aSmallRunHasNoRateAndNoShareOfNothing() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), Boards.record("a", "RG"));

        assertThat(Cli.run("solve", in, "--output", folder.resolve("out"))
                        .succeeded()
                        .out())
                .containsPattern("^1 record in [\\d.]+ s\n  solved +1  100.0%\n  unreachable +0\n  invalid +0\n");
    }

    @Test
    void solveShowAndPlayStateEachFaultOnceAndCountTheRest() throws IOException {
        List<String> records = new ArrayList<>(List.of(Boards.record("a", "RG"), Boards.record("b", "RRG")));
        records.addAll(Collections.nCopies(20, Boards.record("c", "R.")));
        Path in = Inputs.write(folder.resolve("in.jsonl"), records.toArray(String[]::new));

        String warning = Cli.run("solve", in, "--output", folder.resolve("out"))
                .succeeded()
                .err();

        assertThat(warning)
                .hasLineCount(4)
                .startsWith("warning: 21 invalid records (1 robot_count, 20 goal_count); the first 5:\n" + in + ":2: ")
                .contains("\n" + in + ":3: ")
                .endsWith("\n  the same fault is at in.jsonl:4, in.jsonl:5, in.jsonl:6\n");
        assertThat(Cli.run("show", in).succeeded().err()).isEqualTo(warning);
        assertThat(Cli.run("play", in, "--output", folder.resolve("page.html"))
                        .succeeded()
                        .err())
                .isEqualTo(warning.replace("warning: ", "warning: left out "));
    }

    @Test
    void showDrawsInTheSymbolsThatItRead() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), Boards.record("a", "S_", "#F"));

        assertThat(Cli.run("show", in, "--symbols", "_#SF").succeeded().out()).contains("  S 1\n  # F\n");
        assertThat(Cli.run("show", "--board", "R0/1G", "--symbols", "01RG")
                        .succeeded()
                        .out())
                .contains("  R (1)\n  1   G\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--size 2x3 --moves 1-5 --count 500",
                "--size 2x3 --moves 1-5 --count 500 --goal-rule pass",
                "--size 3x3 --count 1000000",
                "--size 3x3 --moves 30 --count 1 --game robots --robots 2"
            })
    void generateSaysHowFarItCameWhenItFallsShort(String options) {
        Run run = Cli.run(Stream.concat(Stream.of("generate", "--output", folder), Stream.of(options.split(" ")))
                .toArray());

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).containsPattern("the longest solution found has [1-9]\\d* moves");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void solvingAFolderAgainNamesTheKeptColumnsThatStayBehind() throws IOException {
        Path in = Inputs.write(folder.resolve("in.jsonl"), "{\"board\": \"RG\", \"level\": 1, \"by\": \"x\"}");
        Path first = folder.resolve("first");
        Cli.run("solve", in, "--keep-as", "level INT", "--keep", "by", "--rename", "by=made by", "--output", first)
                .succeeded();

        assertThat(solveAgain(first)).contains("2 kept columns", "add --keep 'made by,level'");
        assertThat(solveAgain(first, "--keep", "LEVEL")).contains("1 kept column ", "add --keep 'made by'");
        assertThat(solveAgain(first, "--keep", "made by,level")).isEmpty();
        assertThat(solveAgain(Path.of("src/test/resources/1.0.0/solved"))).contains("add --keep level");
    }

    private String solveAgain(Path input, String... options) {
        Stream<Object> command = Stream.of("solve", input, "--output", folder.resolve("again"), "--overwrite");
        return Cli.run(Stream.concat(command, Stream.of(options)).toArray())
                .succeeded()
                .err();
    }
}
