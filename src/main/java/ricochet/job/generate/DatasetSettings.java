package ricochet.job.generate;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.folder.SplitShares;

/**
 * How a dataset is laid out, wherever its boards come from.
 *
 * @param arguments the command line as the card is to show it, from the name of the command on
 */
public record DatasetSettings(
        long seed, @Nullable SplitShares splits, @Nullable Export export, List<String> arguments) {
    Export.Order order() {
        return export == null ? Export.Order.RANDOM : export.order();
    }

    Symbols symbols() {
        return export == null ? Symbols.STANDARD : export.symbols();
    }
}
