package ricochet.job.generate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.folder.write.ResultTable;
import ricochet.game.Game;
import ricochet.render.Templates;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/**
 * The README.md of a generated dataset. Hugging Face {@code datasets} loads the folder by the card's YAML header. It
 * fails on a split with no files, so the header lists none. It serves cached rows unless the header has changed, so the
 * header holds the command.
 */
public record DatasetCard(List<String> arguments, String version, long seed, Game game, List<Split> splits) {

    /** What every card says of {@code tier}. */
    public static final String TIER_NOTE = """
            `tier` says little that `moves` does not: in generated boards it follows from `moves` nine times in ten (r = 0.99). No
            difficulty column has been validated against people's solving times. In logs of people solving Rush Hour, a related
            puzzle, the length of the solution predicted their time best (Spearman 0.85; the bits to guess a solution, 0.79).""";

    /** A split that has boards, and the folder of its files. */
    public record Split(String name, String folder, Tally tally) {}

    public String render() {
        String command = "./run.sh " + arguments.stream().map(Text::shellWord).collect(Collectors.joining(" "));
        String description = "Ricochet " + version + ", seed " + seed + ": " + command;
        long boards =
                splits.stream().mapToLong(split -> split.tally().records()).sum();
        Map<String, Object> values = new HashMap<>();
        values.put("command", command);
        values.put("description", "'" + description.replace("'", "''") + "'");
        values.put("version", version);
        values.put("seed", Long.toString(seed));
        values.put("rules", game.wording().rulesForCard());
        values.put("layout_parts", game.wording().layoutParts());
        values.put("example_answer", game.wording().exampleAnswer());
        values.put("has_tiers", game.hasTiers());
        values.put("tier_note", TIER_NOTE);
        values.put("boards", Numbers.count(boards, "board"));
        values.put("first", splits.get(0).name());
        values.put("splits", splits.stream().map(DatasetCard::row).toList());
        values.put(
                "columns",
                ResultTable.ofGenerated(game).columns().stream()
                        .map(DatasetCard::row)
                        .toList());
        return Templates.render("/ricochet/job/generate/card.md.mustache", values);
    }

    private static Map<String, ?> row(Split split) {
        Tally tally = split.tally();
        return Map.of(
                "name", split.name(),
                "folder", split.folder(),
                "boards", Numbers.whole(tally.records()),
                "by_tier",
                        Arrays.stream(Tier.values())
                                .map(tier -> Numbers.whole(tally.count(tier)))
                                .toList(),
                "unreachable", Numbers.whole(tally.count(Status.UNREACHABLE)));
    }

    private static Map<String, ?> row(Column<ResultRow> column) {
        return Map.of(
                "name",
                column.name(),
                "type",
                column.type().name().toLowerCase(Locale.ROOT),
                "meaning",
                column.meaning());
    }
}
