package ricochet.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.folder.SplitShares;
import ricochet.game.generate.Mix;
import ricochet.game.generate.Range;
import ricochet.job.generate.DatasetWriter;
import ricochet.job.generate.Export;
import ricochet.support.Failure;

/** The options of the commands that make a dataset. */
final class DatasetOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same boards (default 0).")
    private long seed;

    @Option(names = "--moves", paramLabel = "A-B", description = "Equally many boards for each of these move counts.")
    private @Nullable Range moves;

    @Option(
            names = "--tiers",
            split = ",",
            paramLabel = "NAME",
            description = "Equally many boards for each of these tiers: easy, medium, hard, expert.")
    private List<Tier> tiers = new ArrayList<>();

    @Option(names = "--unreachable", paramLabel = "SHARE", description = "The unreachable share, such as 0.2.")
    private @Nullable BigDecimal unreachable;

    @Option(names = "--splits", paramLabel = "80/10/10", description = "Percentages for train, validation and test.")
    private @Nullable SplitShares splits;

    @Option(names = "--export", paramLabel = "jsonl|text", description = "Also write the boards to the folder boards.")
    private Export.@Nullable Form export;

    @Option(names = "--order", paramLabel = "random|moves", description = "The export's order (default random).")
    private Export.Order order = Export.Order.RANDOM;

    Mix mix() {
        return new Mix(moves, tiers, unreachable);
    }

    DatasetWriter.Settings settings(Symbols symbols, List<String> arguments) {
        if (order != Export.Order.RANDOM && export == null) {
            throw Failure.usage(
                    "--order moves needs --export: it orders the exported boards, and results stay in random order");
        }
        return new DatasetWriter.Settings(seed, splits, new Export(export, order, symbols), arguments);
    }
}
