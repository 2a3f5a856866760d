package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How hard a board is. The nullable figures are null when the goal is unreachable.
 *
 * @param solution the solution that the figures describe
 * @param reachableStops cells that the robot can come to rest on: its start too, and the goal if reached
 * @param deadEnds of those, the ones from which the goal can't be reached
 * @param optimalSolutions distinct shortest move sequences, capped at 2^53
 * @param pathCells cells travelled along the solution's path
 * @param detours moves of that path that end farther from the goal (Manhattan) than they began
 * @param guessBits -log2 of the chance that a player who picks uniformly among the possible moves plays a shortest
 *     solution, rounded half up to 3 decimals
 * @param canonicalId see {@link Board#canonicalId()}
 * @param goalRule the rule that the board was played under
 */
@DefaultSerializer(JavaSerializer.class)
public record Metrics(
        Solution solution,
        int reachableStops,
        int deadEnds,
        long optimalSolutions,
        @Nullable Integer pathCells,
        @Nullable Integer detours,
        @Nullable Double guessBits,
        String canonicalId,
        GoalRule goalRule)
        implements Serializable {
    /** The band of {@link #guessBits()}. */
    public @Nullable Tier tier() {
        return guessBits == null ? null : Tier.of(guessBits);
    }
}
