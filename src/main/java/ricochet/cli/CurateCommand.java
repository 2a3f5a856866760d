package ricochet.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import ricochet.core.Symbols;
import ricochet.folder.FolderSet;
import ricochet.folder.write.Destination;
import ricochet.game.generate.Mix;
import ricochet.game.generate.RecipeOptions;
import ricochet.game.generate.Request;
import ricochet.job.curate.CurateJob;
import ricochet.job.generate.DatasetWriter;
import ricochet.support.Failure;

@Command(
        name = "curate",
        description = "Make a dataset of boards that you have solved, as generate does of new ones.",
        footer = {
            "  ./run.sh curate out/daily --tiers easy,medium,hard --splits 80/10/10 --output out/set",
            "  ./run.sh curate out/solved --where 'width <= 10' --count 1000 --output out/small"
        })
final class CurateCommand extends FolderCommand {
    @Option(names = "--where", paramLabel = "SQL", description = "Only the results for which this condition holds.")
    private @Nullable String where;

    @Option(names = "--count", paramLabel = "N", description = "How many boards; by default, as many as can be had.")
    private @Nullable Integer count;

    @Mixin
    private DatasetOptions dataset;

    @Option(names = "--symbols", paramLabel = ".DRG", description = "The characters of the exported boards.")
    private Symbols symbols = Symbols.STANDARD;

    @Mixin
    private FolderOptions folderOptions;

    CurateCommand() {
        ownFields.putNull("source");
    }

    @Override
    void write(Destination destination) throws IOException {
        Failure.requireFromOneTo(Request.MAX_COUNT, "--count", Objects.requireNonNullElse(count, 1));
        Mix mix = dataset.mix();
        DatasetWriter.Settings settings = dataset.settings(symbols, argumentsWithoutPaths());
        FolderSet folders = folderOptions.find(spark());
        // The game refuses what it would refuse to generate, except unreachable boards, which need not be made.
        Set<String> given = givenOptions();
        given.remove("--unreachable");
        folders.game().recipe(RecipeOptions.only(given));
        CurateJob.Finished finished = new CurateJob(folders, where, count, mix, settings).run(spark(), destination);
        ownFields.putPOJO("source", finished.source());
        List<String> lines = new ArrayList<>(finished.dataset().lines(took()));
        lines.add(0, finished.source().describe(finished.dataset().tally().records()));
        report(finished.dataset(), lines);
    }

    /** A card gets published, so it names no path of the input. The output's path, or a condition, may give one away. */
    private List<String> argumentsWithoutPaths() {
        List<String> words = new ArrayList<>(List.of(spec.name(), "DIR"));
        for (OptionSpec option : spec.commandLine().getParseResult().matchedOptionsSet()) {
            String name = option.longestName();
            String value = String.join(",", option.originalStringValues());
            boolean hidden =
                    name.equals("--output") || value.toLowerCase(Locale.ROOT).contains("source_file");
            words.addAll(option.arity().max() == 0 ? List.of(name) : List.of(name, hidden ? "..." : value));
        }
        return words;
    }
}
