package ricochet.game.generate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Serializable;
import java.util.List;
import ricochet.support.Failure;

/** How many boards of which kinds {@code generate} is asked for. A contradictory request is a usage failure. */
public record Request(Recipe recipe, long count, long seed, Mix mix) implements Serializable {
    public static final int MAX_MOVES = 100_000;

    public static final int MAX_COUNT = 1_000_000_000;

    public Request {
        Failure.requireFromOneTo(MAX_COUNT, "--count", count);
        Failure.require(
                mix.unreachable() == null || !recipe.minimal(),
                "give --minimal or --unreachable, not both: minimal boards are solvable");
    }

    /** Fails, with no search, if it is proven that a quota has no board. */
    public void requirePossible() {
        List<Quota> impossible = quotas().stream()
                .filter(quota ->
                        quota.moves() > 0 && recipe.whyNot(quota.moves()).isPresent())
                .toList();
        if (!impossible.isEmpty()) {
            throw Quota.fellShort(
                    impossible.stream().map(quota -> quota.describe(0)).toList(),
                    recipe.whyNot(impossible.get(0).moves()).orElseThrow());
        }
    }

    /** The options of the request, as the manifest records them. */
    public ObjectNode options() {
        ObjectNode options =
                mix.options().put("count", count).put("size", recipe.size().toString());
        return options.put("minimal", recipe.minimal()).setAll(recipe.options());
    }

    public List<Quota> quotas() {
        return mix.quotas((int) count, recipe.isFiltered());
    }
}
