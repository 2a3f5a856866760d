package ricochet.job.generate;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.spark.api.java.JavaRDD;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.render.board.TextDrawing;
import ricochet.result.DisplayRow;
import ricochet.support.Failure;
import ricochet.support.spark.Feedback;
import ricochet.support.spark.Spark;

/** {@code generate}: searches for the boards of a dataset. */
public record GenerateJob(Game game, Request request, DatasetSettings settings) {
    /** A larger board would not fit in a terminal. */
    private static final int MAX_DRAWN_SIDE = 64;

    public RunSummary run(Spark spark, Destination destination) throws IOException {
        DatasetWriter writer = new DatasetWriter(spark, game, settings, destination);
        int cells = request.recipe().size().mostCells();
        try (Candidates candidates = new Candidates(spark, request)) {
            return writer.write(
                    "generate",
                    request.options(),
                    List.of(),
                    () -> new DatasetWriter.Boards(
                            search(candidates, spark), request.count(), cells, List.of(), /* origin= */ null));
        }
    }

    /** If the request can't be filled, the user first gets to see how far the search came. */
    private JavaRDD<byte[]> search(Candidates candidates, Spark spark) throws IOException {
        try {
            return candidates.search();
        } catch (Failure fellShort) {
            Size size = request.recipe().size();
            if (Math.max(size.heights().max(), size.widths().max()) <= MAX_DRAWN_SIDE) {
                drawLongest(candidates, spark.feedback());
            }
            throw fellShort;
        }
    }

    private void drawLongest(Candidates candidates, Feedback feedback) throws IOException {
        Optional<DisplayRow> longest = candidates.longestSeen(game);
        if (longest.isPresent()) {
            StringBuilder drawing = new StringBuilder();
            new TextDrawing(game.draw(longest.get()), settings.symbols(), TextDrawing.Ink.PLAIN).writeTo(drawing);
            feedback.warn(
                    "the longest board that the search found is this one:",
                    drawing.toString().lines().toList());
        }
    }
}
