package ricochet.cli;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import ricochet.core.Reason;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.folder.SplitShares;
import ricochet.game.generate.Density;
import ricochet.game.generate.Range;
import ricochet.game.generate.Size;
import ricochet.job.census.Grid;
import ricochet.job.generate.Export;
import ricochet.job.options.Converters;
import ricochet.job.prompts.Ask;
import ricochet.job.query.Query.TableFormat;
import ricochet.job.solve.SolveOptions;

/** The types of all the commands' options, each with its parser. */
final class OptionTypes {
    private OptionTypes() {}

    static void register(CommandLine line) {
        SolveOptions.registerTypes(line);
        Converters.add(line, Size.class, Size::parse);
        Converters.add(line, Grid.class, Grid::parse);
        Converters.add(line, Density.class, Density::parse);
        Converters.add(line, SplitShares.class, SplitShares::parse);
        Converters.add(line, Range.class, Range::parse);
        Converters.add(line, BigDecimal.class, OptionTypes::share);
        Converters.addEnum(line, Export.Form.class);
        Converters.addEnum(line, Export.Order.class);
        Converters.addEnum(line, Ask.class);
        Converters.addEnum(line, Tier.class);
        Converters.addEnum(line, TableFormat.class);
        List<Reason> unreachable = Arrays.stream(Reason.values())
                .filter(reason -> reason.status() == Status.UNREACHABLE)
                .toList();
        Converters.add(line, Reason.class, text -> Converters.oneOf(unreachable, text));
    }

    private static BigDecimal share(String text) {
        if (!text.matches("\\d*\\.?\\d+")) {
            throw new IllegalArgumentException("expected a share such as 0.2, not '" + text + "'");
        }
        return new BigDecimal(text);
    }
}
