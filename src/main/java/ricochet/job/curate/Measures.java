package ricochet.job.curate;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.udf;

import org.apache.spark.sql.Column;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.core.Tier;
import ricochet.folder.FolderSet;
import ricochet.folder.Manifest;
import ricochet.game.Game;
import ricochet.game.generate.Mix;
import ricochet.result.SolvedPuzzle;
import ricochet.support.spark.Spark;

/** What decides whether a row is chosen: its canonical id, its moves and its tier. */
final class Measures implements UDF2<String, Integer, Row> {
    private final Game game;
    private final boolean withTier;
    private final boolean trustsMoves;

    /** Each task has a copy of this function, and so an engine of its own. */
    private transient Game.@Nullable Engine engine;

    private Measures(Game game, boolean withTier, boolean trustsMoves) {
        this.game = trustsMoves ? game.withoutLongSearches() : game;
        this.withTier = withTier;
        this.trustsMoves = trustsMoves;
    }

    /** A struct of the three. Another version may have played by other rules, so its boards are solved again. */
    static Column of(FolderSet folders, Game game, Mix mix) {
        boolean withTier = !mix.tiers().isEmpty();
        boolean current = folders.all(manifest -> manifest.version().equals(Manifest.currentVersion()));
        if (current && folders.all(Manifest::hasMetrics)) {
            return expr("struct(canonical_id, moves" + (withTier ? ", tier)" : ")"));
        }
        // Spark would otherwise call the function once for each field that is used.
        StructType fields = StructType.fromDDL("canonical_id STRING, moves INT, tier STRING");
        Measures function = new Measures(game, withTier, current);
        return udf(function, fields).asNondeterministic().apply(col("board"), col("moves"));
    }

    @Override
    public Row call(String board, Integer moves) {
        if (engine == null) {
            engine = game.engine(Symbols.STANDARD, withTier, Spark::stopIfKilled);
        }
        SolvedPuzzle puzzle = engine.solve(board);
        Tier tier = puzzle.tier();
        return RowFactory.create(
                puzzle.canonicalId(), trustsMoves ? moves : puzzle.moves(), tier == null ? null : tier.code());
    }
}
