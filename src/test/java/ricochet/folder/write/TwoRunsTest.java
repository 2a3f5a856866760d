package ricochet.folder.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Cli;
import ricochet.core.GoalRule;
import ricochet.folder.Manifest;
import ricochet.game.GameSettings;
import ricochet.game.Games;
import ricochet.support.Failure;
import ricochet.support.Json;
import ricochet.support.spark.Spark;
import ricochet.testing.FaultyFileSystem;

/** Two runs on one folder. Each writes its own name into its files, so that a mix of them shows. */
class TwoRunsTest {
    private static final List<String> TABLES = List.of("results", "rejects", "stats");

    @TempDir
    Path out;

    /** The second run either replaces the folder, or starts and then fails. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whereverTheFirstIsPausedTheFolderEndsWhole(boolean secondSucceeds) throws IOException {
        run("earlier", 0, () -> {});
        run("earlier", 0, () -> {});
        int changes = FaultyFileSystem.changes();

        Set<String> winners = new HashSet<>();
        for (int change = 1; change <= changes; change++) {
            run("earlier", 0, () -> {});
            FaultyFileSystem.whilePaused(() -> {
                if (secondSucceeds) {
                    run("second", 0, () -> {});
                } else {
                    assertThatThrownBy(() -> run("second", 0, () -> {
                                throw Failure.failed("bad input");
                            }))
                            .hasMessage("bad input");
                }
            });
            Set<String> possible = Set.of("first", "second");
            try {
                run("first", change, () -> {});
            } catch (Failure failure) {
                assertThat(failure).as("change %d", change).hasMessageContaining("another run");
                possible = Set.of(secondSucceeds ? "second" : "earlier");
            }

            String winner = Json.readObject(Files.readString(out.resolve("manifest.json")))
                    .get("command")
                    .asText();
            assertThat(winner).as("change %d", change).isIn(possible);
            for (String table : TABLES) {
                assertThat(out.resolve(table).toFile().list())
                        .as("change %d", change)
                        .containsExactly(winner);
            }
            winners.add(winner);
        }
        assertThat(winners).containsExactlyInAnyOrder("first", secondSucceeds ? "second" : "earlier");
    }

    @Test
    void aFailureThatAnotherRunHasCausedIsBlamedOnIt() {
        assertThatThrownBy(() -> run("first", 0, () -> {
                    run("second", 0, () -> {});
                    throw new IllegalStateException("chmod: cannot access");
                }))
                .hasMessageContaining("another run");

        assertThat(out.resolve("results/second")).exists();
    }

    @Test
    void withoutOverwriteARunDoesNotReplaceOneThatFinishedAfterItsStart() throws IOException {
        OutputFolder late =
                new OutputFolder(Spark.of(Cli.session(), null), new Destination(out.toString(), false), List.of());
        run("second", 0, () -> {});

        assertThatThrownBy(() -> late.replace(null, staging -> 0, counted -> null))
                .hasMessageContaining("--overwrite");
    }

    private void run(String name, int pauseAt, Runnable whileWriting) {
        Spark spark = Spark.of(Cli.session(), null);
        if (!name.equals("second")) {
            FaultyFileSystem.settings(FaultyFileSystem.PAUSE_AT, pauseAt)
                    .forEach((key, value) -> spark.hadoop().set(key.replace("spark.hadoop.", ""), value));
        }
        Manifest.Start start = new Manifest.Start(
                name, Games.of(GameSettings.of(null, GoalRule.STOP)), Json.object(), List.of(), List.of());
        // Only the first run's changes are counted.
        String folder = (name.equals("second") ? "file:" : "faulty:") + out;
        Uncheck.get(() -> new OutputFolder(spark, new Destination(folder, true), List.of())
                .replace(
                        start,
                        staging -> {
                            for (String table : TABLES) {
                                staging.write(files -> files.writeText(table + "/" + name, ""));
                            }
                            whileWriting.run();
                            return Map.<String, Long>of();
                        },
                        counts -> counts));
    }
}
