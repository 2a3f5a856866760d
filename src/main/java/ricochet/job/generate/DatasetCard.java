package ricochet.job.generate;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.LongType;
import org.jspecify.annotations.Nullable;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.SplitShares;
import ricochet.folder.Table;
import ricochet.folder.write.ResultTable;
import ricochet.game.Game;
import ricochet.render.Templates;
import ricochet.result.Column;
import ricochet.result.ResultRow;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/**
 * The README.md of a dataset. Hugging Face {@code datasets} loads the folder by the card's YAML header. It
 * fails on a split with no files, so the header lists none. It serves cached rows unless the header has changed, so the
 * header holds the command, and the time if the command reads boards that may since have changed.
 *
 * @param bySplit the counts of each split that has boards
 * @param origin what the boards were chosen from; null if they were generated
 */
public record DatasetCard(
        DatasetWriter.Settings settings,
        ResultTable table,
        Map<String, Tally> bySplit,
        @Nullable String origin) {
    String render() {
        Game game = table.game();
        String version = Manifest.currentVersion();
        long seed = settings.seed();
        String command =
                "./run.sh " + settings.arguments().stream().map(Text::shellWord).collect(Collectors.joining(" "));
        String description = "Ricochet " + version + ", seed " + seed + (origin == null ? "" : ", " + Instant.now())
                + ": " + command;

        List<String> splits =
                SplitShares.NAMES.stream().filter(bySplit::containsKey).toList();
        Map<String, @Nullable Object> values = new HashMap<>(game.wording().sentences());
        values.put("origin", origin);
        values.put("command", command);
        values.put("description", "'" + description.replace("'", "''") + "'");
        values.put("version", version);
        values.put("seed", Long.toString(seed));

        values.put("has_tiers", game.hasTiers());

        values.put("boards", Numbers.count(Tally.sum(bySplit.values()).records(), "board"));
        values.put("first", splits.get(0));
        values.put("splits", splits.stream().map(this::splitRow).toList());
        values.put("columns", table.columns().stream().map(this::columnRow).toList());
        return Templates.render("/ricochet/job/generate/card.md.mustache", values);
    }

    private Map<String, ?> splitRow(String split) {
        Tally tally = Objects.requireNonNull(bySplit.get(split));
        Stream<Long> byTier = Stream.of(Tier.values()).map(tally::count);
        List<String> tiers = byTier.map(Numbers::whole).toList();
        String folder = settings.splits() == null ? Table.RESULTS.folder() : FolderLayout.splitFolder(split);
        String boards = Numbers.whole(tally.records());
        String unreachable = Numbers.whole(tally.count(Status.UNREACHABLE));
        return Map.of("name", split, "folder", folder, "boards", boards, "by_tier", tiers, "unreachable", unreachable);
    }

    /** The name and the type of a kept column are the user's text. */
    private Map<String, ?> columnRow(Column<ResultRow> column) {
        DataType type = table.schema().apply(column.name()).dataType();
        String typeName = type instanceof LongType ? "long" : type.catalogString();
        String meaning =
                table.game().wording().sentences().getOrDefault("column." + column.name(), "the record's field");
        return Map.of("name", inCell(column.name()), "type", inCell(typeName), "meaning", meaning);
    }

    private static String inCell(String text) {
        return Text.printable(text).replace("|", "\\|");
    }
}
