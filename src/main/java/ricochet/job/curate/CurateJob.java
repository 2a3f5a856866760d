package ricochet.job.curate;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.open.FolderTables;
import ricochet.folder.write.Destination;
import ricochet.folder.write.ResultTable;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.GameSettings;
import ricochet.game.Games;
import ricochet.game.generate.Mix;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Request;
import ricochet.job.generate.DatasetWriter;
import ricochet.job.query.Query;
import ricochet.job.show.LongIds;
import ricochet.read.record.KeptField;
import ricochet.support.Numbers;
import ricochet.support.Text;
import ricochet.support.spark.Spark;

/**
 * {@code curate}: chooses the boards of a dataset from finished folders.
 *
 * @param count null for as many boards as the scarcest quota allows
 */
public record CurateJob(
        FolderSet folders, @Nullable String where, @Nullable Integer count, Mix mix, DatasetWriter.Settings settings) {
    private static final String COMMAND = "curate";
    private static final String SOURCE_ID = "source_id";

    /** The records of the folders. Duplicates are counted among those that pass {@code --where}. */
    public record Source(long records, long invalid, long duplicates) {
        public String describe(long chosen) {
            return Numbers.count(records, "record") + " read: " + Numbers.whole(invalid) + " invalid, "
                    + Numbers.count(duplicates, "duplicate") + ", " + Numbers.whole(chosen) + " chosen";
        }
    }

    /** What was read, and what was written. */
    public record Finished(Source source, RunSummary dataset) {}

    public Finished run(Spark spark, Destination destination) throws IOException {
        Game game = game();
        DatasetWriter writer = new DatasetWriter(spark, game, settings, destination);
        writer.folder().requireApartFrom(folders);
        FolderTables tables = new FolderTables(spark, folders);
        Dataset<Row> results = tables.resultsWithBoards();
        List<KeptField> kept = kept(results.schema(), game);
        Column measures = Measures.of(folders, game, mix);
        Pile pile;
        Row counts;
        try (Closeable step = spark.describe("Counting")) {
            pile = Query.withUsersSql(() ->
                    new Pile(where == null ? results : results.where(where), measures, kept, mix, settings.seed()));
            counts = results.selectExpr("count(*)", "count_if(status = 'invalid')")
                    .first();
        }
        Source source = new Source(counts.getLong(0), counts.getLong(1), pile.duplicates());
        int boards = count == null ? largestCount(pile) : count;
        List<Quota> quotas = mix.quotas(boards, /* filtered= */ false);
        requireFilled(quotas, pile);

        ObjectNode options = mix.options().put("count", boards).put("where", where);
        options.putPOJO("kept_columns", KeptField.namesAndTypes(kept));
        List<String> inputs =
                folders.folders().stream().map(FinishedFolder::toString).toList();
        return new Finished(source, writer.write(COMMAND, options, inputs, () -> {
            try (Closeable step = spark.describe("Choosing")) {
                JavaRDD<byte[]> chosen = LongIds.read(tables, () -> pile.choose(quotas));
                return new DatasetWriter.Boards(
                        chosen, boards, (long) tables.tally().meanCells(), kept, source.describe(boards));
            }
        }));
    }

    /** The folders' game, with a limit on its searches under which each of their boards was decided. */
    private Game game() {
        long maxStates = folders.manifests()
                .map(run -> run.option("max_states").asLong())
                .reduce(0L, Math::max);
        Game game = folders.game();
        return maxStates == 0
                ? game
                : Games.of(new GameSettings(game.code(), game.rule(), maxStates, false, null, null));
    }

    /** {@code source_id}, and the folders' kept columns. One whose name the dataset needs gets {@code source_} before it. */
    private List<KeptField> kept(StructType results, Game game) {
        Set<String> names = Text.inAnyCase();
        folders.manifests().forEach(run -> names.addAll(run.keptColumns()));
        // Boards that are curated a second time keep the ids of their first records.
        boolean curated = folders.all(manifest -> manifest.command().equals(COMMAND)) && names.remove(SOURCE_ID);
        List<KeptField> kept = new ArrayList<>();
        kept.add(new KeptField(curated ? SOURCE_ID : "id", SOURCE_ID, DataTypes.StringType, true));
        Set<String> taken =
                Text.inAnyCase(ResultTable.ofGenerated(game).schema().fieldNames());
        taken.addAll(settings.splits() == null ? List.of(SOURCE_ID) : List.of(SOURCE_ID, "split"));
        for (StructField field : results.fields()) {
            if (names.contains(field.name())) {
                String column = field.name();
                while (!taken.add(column)) {
                    column = "source_" + column;
                }
                kept.add(new KeptField(field.name(), column, field.dataType(), true));
            }
        }
        return kept;
    }

    /** The most boards for which every quota can be filled. Fails if a quota has no board at all. */
    private int largestCount(Pile pile) {
        Stream<Quota> all = mix.quotas(Request.MAX_COUNT, /* filtered= */ false).stream();
        requireFilled(
                all.map(quota -> new Quota(quota.kind(), quota.value(), 1)).toList(), pile);
        List<Quota> kinds = mix.solvable(0, /* filtered= */ false);
        long solvable =
                kinds.size() * kinds.stream().mapToLong(pile::boardsFor).min().orElseThrow();
        long unreachable = pile.boardsFor(new Quota(Quota.Kind.UNREACHABLE, 0, 0));
        int fits = 0;
        for (int step = Integer.highestOneBit(Request.MAX_COUNT); step > 0; step /= 2) {
            int tried = Math.min(fits + step, Request.MAX_COUNT);
            if (mix.unreachableOf(tried) <= unreachable && tried - mix.unreachableOf(tried) <= solvable) {
                fits = tried;
            }
        }
        return fits;
    }

    private void requireFilled(List<Quota> quotas, Pile pile) {
        List<String> unfilled = new ArrayList<>();
        StringJoiner stock = new StringJoiner(", ").setEmptyValue("no board that fits");
        for (Quota quota : quotas) {
            long boards = pile.boardsFor(quota);
            if (boards < quota.count()) {
                unfilled.add(quota.describe((int) boards));
            }
            if (boards > 0) {
                stock.add(Numbers.whole(boards) + " " + quota.label());
            }
        }
        if (!unfilled.isEmpty()) {
            throw Quota.fellShort(unfilled, folders + (where == null ? "" : ", under --where,") + " has " + stock);
        }
    }
}
