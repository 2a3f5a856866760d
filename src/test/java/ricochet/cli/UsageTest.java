package ricochet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.testing.Inputs;
import ricochet.testing.Run;

class UsageTest {
    /** Starting Spark would fail on this. */
    private static final Map<String, String> NO_SPARK = Map.of("spark.master", "none");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            solv                                                       | Did you mean solve?
            solve in                                                   | --output
            solve in --output o --goal-rule slide                      | 'stop' or 'pass', not 'slide'
            solve in --output o --symbols ..RG                         | four different
            solve in --output o --max-invalid 101%                     | a percentage such as
            solve in --output o --input-format xml                     | auto, jsonl, json, text, parquet, csv, not 'xml'
            solve in --output o --keep Moves                           | two columns
            solve --output o                                           | or --table NAME
            solve in --output o --keep-as level                        | names with types
            solve in --output o --keep a --rename b=c                  | 'b' is not named by --keep
            solve in --output o --max-states 5                         | is for --game robots
            solve in --output o --keep a,,b                            | is empty
            solve in --output o --id-field board                       | both name
            generate --output o --count 0                              | --count must be from 1
            generate --output o --count 5 --moves 9-3                  | runs backwards
            generate --output o --count 5 --moves 0-3                  | not within 1-
            generate --output o --count 5 --size 16                    | HEIGHTxWIDTH
            generate --output o --count 5 --size 1x1                   | no room
            generate --output o --count 5 --size 5000x4                | not within 1-4096
            generate --output o --count 5 --size 3x3 --density 0.9     | leaves no room for the robot
            generate --output o --count 5 --density 20                 | write 20% as 0.2
            generate --output o --count 5 --moves 3 --tiers easy       | not both
            generate --output o --count 5 --tiers tough                | easy, medium, hard, expert
            generate --output o --count 5 --unreachable 1.5            | from 0 to 1
            generate --output o --count 5 --unreachable-reasons walled_off | needs an --unreachable share
            generate --output o --count 5 --unreachable .5 --unreachable-reasons bad_json | one of no_backstop
            generate --output o --count 5 --unreachable .5 --unreachable-reasons slides_past --goal-rule pass | under --goal-rule pass
            generate --output o --count 5 --splits 80/10/20            | add up to 100
            census --output o --size 5x13                              | 5x13 has 65 cells
            census --output o --size 1x1                               | has 1 cell, and a census takes 2 to 64
            census --output o --size 3-4x4                             | expected one HEIGHTxWIDTH
            census --output o --size 3x3 --obstacles 2-8               | 9 cells, and room for at most 7 obstacles
            census --output o --size 3x3 --obstacles 5-2               | --obstacles': the range 5-2 runs backwards
            census --output o --size 3x3 --hardest -1                  | --hardest must be 0 or more
            census --output o --size 3x3 --max-layouts 501             | has 502 layouts and 9,216 boards
            census --output o --size 6x6                               | or give --max-layouts 68719476699
            census --output o --size 8x8                               | 18,446,744,073,709,551,551 layouts
            census --output o --size 8x8 --obstacles 32 --max-layouts 9223372036854775807 | than a 64-bit count holds
            query gone select                                          | not found
            report data                                                | no manifest.json
            show                                                       | --board alone
            show --board R.F                                           | --symbols
            show data/sample.jsonl --hardest 1                         | needs an output folder
            """)
    void aMistakeIsExplainedWithoutSpark(String arguments, String message) {
        assertThat(Cli.runWith(NO_SPARK, (Object[]) arguments.split(" "))
                        .failed(2, message)
                        .out())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "solve --help", "generate -h", "query --help", "report --help", "show --help"})
    void helpNeedsNoSpark(String arguments) {
        Run run = Cli.runWith(NO_SPARK, (Object[]) arguments.split(" ")).succeeded();

        assertThat(run.out()).startsWith("Usage: ricochet");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            census --size 3x3                          | "census":null
            curate gone --output target/unused         | "source":null
            solve --incremental --output target/unused | "folders":[]
            solve logs --max-invalid x --incremental   | "folders":[]
            solve logs --max-invalid x                 | "reasons":null
            """)
    void aCommandsOwnFieldIsInItsJsonAfterAFailureToo(String arguments, String field) {
        Run run = Cli.runWith(NO_SPARK, (Object[]) (arguments + " --json").split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).startsWith("{\"exit_code\":2,").endsWith(field + "}\n");
    }

    @Test
    void tellsItsVersion() {
        assertThat(Cli.runWith(NO_SPARK, "--version").succeeded().out()).matches("ricochet \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void keepsTheUsersMasterAndShowsATraceOnlyWhenAsked() {
        Cli.runWith(NO_SPARK, "solve", Inputs.SAMPLE, "--output", "target/unused")
                .failed(2, "'none'");

        assertThat(Cli.run("report", "gone", "--verbose").err()).contains("\tat ricochet.");
    }
}
