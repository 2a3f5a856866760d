package ricochet.job.generate;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import ricochet.core.GoalRule;
import ricochet.core.Tier;
import ricochet.render.Templates;
import ricochet.result.Column;
import ricochet.result.RecordStatus;
import ricochet.result.Result;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/**
 * The README.md of a generated dataset. Hugging Face {@code datasets} loads the folder by its YAML header, which must
 * list no empty split, and must change with the rows or the loader serves cached ones: hence the command in it.
 */
public record DatasetCard(
        List<String> arguments,
        String version,
        long seed,
        GoalRule rule,
        List<Split> splits,
        List<Column<Result>> columns) {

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
        boolean solo = columns.stream().noneMatch(column -> column.name().equals("robots"));
        return Templates.render(
                "/ricochet/job/generate/card.md.mustache",
                Map.of(
                        "command", command,
                        "description", "'" + description.replace("'", "''") + "'",
                        "version", version,
                        "seed", Long.toString(seed),
                        "solo", solo ? Map.of("pass", rule == GoalRule.PASS, "tiers", TIER_NOTE) : false,
                        "boards", Numbers.count(boards, "board"),
                        "first", splits.get(0).name(),
                        "splits", splits.stream().map(DatasetCard::row).toList(),
                        "columns", columns.stream().map(DatasetCard::row).toList()));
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
                "unreachable", Numbers.whole(tally.count(RecordStatus.UNREACHABLE)));
    }

    private static Map<String, ?> row(Column<Result> column) {
        return Map.of(
                "name",
                column.name(),
                "type",
                column.type().name().toLowerCase(Locale.ROOT),
                "meaning",
                column.meaning());
    }
}
