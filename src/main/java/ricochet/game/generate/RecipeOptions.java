package ricochet.game.generate;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.support.Failure;

/**
 * The options of {@code generate} from which a game makes its {@link Recipe}.
 *
 * @param given the options on the command line, so that a game can refuse those that it would ignore
 */
public record RecipeOptions(
        Size size,
        @Nullable Density density,
        boolean uniqueSolution,
        boolean noDeadEnds,
        boolean minimal,
        @Nullable Integer robots,
        boolean needsHelper,
        List<Reason> unreachableReasons,

        Set<String> given) {
    /** These options, and all others at their defaults. */
    public static RecipeOptions only(Set<String> given) {
        return new RecipeOptions(Size.parse("16x16"), null, false, false, false, null, false, List.of(), given);
    }

    /** A usage failure if one of these options was given. Its message is the option's name and then {@code why}. */
    public void refuse(String why, String... options) {
        for (String option : options) {
            Failure.require(!given.contains(option), option + " " + why);
        }
    }
}
