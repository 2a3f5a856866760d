package ricochet.job.generate;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import ricochet.core.Symbols;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.generate.Maker;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Request;
import ricochet.game.generate.Size;
import ricochet.render.board.Picture;
import ricochet.render.board.TextDrawing;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Failure;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Progress;
import ricochet.support.spark.Spark;

/** {@code generate}: searches for boards in rounds of candidates, which stay on the executors' disks until they are written. */
public final class GenerateJob {
    /** Searches differ widely in length, so each core gets several tasks. */
    private static final int TASKS_PER_CORE = 4;

    /** A larger board would not fit in a terminal. */
    private static final int MAX_DRAWN_SIDE = 64;

    private final Spark spark;
    private final Game game;
    private final Request request;
    private final List<JavaRDD<byte[]>> rounds = new ArrayList<>();

    public GenerateJob(Spark spark, Game game, Request request) {
        this.spark = spark;
        this.game = game;
        this.request = request;
    }

    public RunSummary run(DatasetWriter.Settings settings, Destination destination) throws IOException {
        DatasetWriter writer = new DatasetWriter(spark, game, settings, destination);
        try {
            return writer.write(
                    "generate",
                    request.options(),
                    List.of(),
                    () -> boards(settings.export().symbols()));
        } finally {
            rounds.forEach(round -> round.unpersist(false));
        }
    }

    /** If the request can't be filled, the user first gets to see how far the search came. */
    private DatasetWriter.Boards boards(Symbols symbols) {
        Size size = request.recipe().size();
        try {
            return new DatasetWriter.Boards(search(), request.count(), size.mostCells(), List.of(), /* origin= */ null);
        } catch (Failure fellShort) {
            if (Math.max(size.heights().max(), size.widths().max()) <= MAX_DRAWN_SIDE) {
                drawLongest(symbols);
            }
            throw fellShort;
        }
    }

    /** Runs rounds until every quota is full, and gives the chosen candidates. */
    private JavaRDD<byte[]> search() {
        JavaSparkContext context = spark.context();
        RoundPlanner planner = new RoundPlanner(request.quotas());
        Duplicates duplicates = new Duplicates(request.count());
        for (Optional<Round> next = planner.next(); next.isPresent(); next = planner.next()) {
            JavaRDD<byte[]> candidates = candidates(context, request, next.get());
            rounds.add(candidates);
            try (Progress progress = spark.track("Searching, round " + rounds.size())) {
                duplicates.findLosers(next.get(), candidates, planner);
            }
        }
        Broadcast<long[]> chosen = context.broadcast(planner.chosen());
        return allRounds().filter(candidate -> RoundPlanner.isChosen(chosen.value(), Candidate.id(candidate)));
    }

    private JavaRDD<byte[]> allRounds() {
        return rounds.stream().reduce(JavaRDD::union).orElseGet(spark.context()::emptyRDD);
    }

    /** Shows the board with the longest solution that any search saw, if one saw a solution. */
    private void drawLongest(Symbols symbols) {
        String drawing;
        try (Progress progress = spark.track("Finding the longest board")) {
            long[] longestAndId = allRounds()
                    .map(candidate -> new long[] {Candidate.longest(candidate), Candidate.id(candidate)})
                    .fold(new long[2], (a, b) -> Arrays.compare(a, b) >= 0 ? a : b);
            if (longestAndId[0] == 0) {
                return;
            }
            drawing = searchAgain(spark.context(), request, game, symbols, longestAndId[1]);
        }
        spark.feedback()
                .warn(
                        "the longest board that the search found is this one:",
                        drawing.lines().toList());
    }

    /** A candidate does not store the longest board that it saw, so its search runs once more to draw that. */
    private static String searchAgain(JavaSparkContext context, Request request, Game game, Symbols symbols, long id) {
        return JavaSerialization.tasks(context, List.of(id), task -> List.of())
                .map(candidate -> {
                    Runnable checkpoint = TaskContext.get()::killTaskIfInterrupted;
                    Maker.Made made = request.recipe()
                            .maker(request, checkpoint)
                            .make(request.quotas().get(Round.quota(candidate)), Round.index(candidate));
                    SolvedPuzzle puzzle = game.engine(Symbols.STANDARD, /* metrics= */ false, checkpoint)
                            .solve(made.longest().board());
                    Picture picture = game.draw(DisplayRow.of(ResultRow.of(null, puzzle)));
                    StringBuilder drawing = new StringBuilder();
                    new TextDrawing(picture, symbols, TextDrawing.Ink.PLAIN).writeTo(drawing);
                    return drawing.toString();
                })
                .first();
    }

    private static JavaRDD<byte[]> candidates(JavaSparkContext context, Request request, Round round) {
        int busy = (int) Math.min(round.size(), (long) TASKS_PER_CORE * context.defaultParallelism());
        int tasks = Math.max(busy, Candidate.fewestTasks(request.recipe().size().mostCells(), round.size()));
        return JavaSerialization.tasks(
                        context, IntStream.range(0, tasks).boxed().toList(), task -> List.of())
                .flatMap(task -> make(request, round, round.size() * task / tasks, round.size() * (task + 1) / tasks))
                .persist(StorageLevel.DISK_ONLY());
    }

    private static Iterator<byte[]> make(Request request, Round round, long from, long to) {
        TaskContext task = TaskContext.get();
        Maker maker = request.recipe().maker(request, task::killTaskIfInterrupted);
        List<Quota> quotas = request.quotas();
        return LongStream.range(from, to)
                .map(round::id)
                .mapToObj(id -> Candidate.pack(id, maker.make(quotas.get(Round.quota(id)), Round.index(id))))
                .iterator();
    }
}
