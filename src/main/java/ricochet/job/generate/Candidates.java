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
import ricochet.game.Game;
import ricochet.game.generate.Maker;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Request;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.result.SolvedPuzzle;
import ricochet.support.Json;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Progress;
import ricochet.support.spark.Spark;

/** The search for a request's boards: rounds of candidates, which stay on the executors' disks until this is closed. */
final class Candidates implements AutoCloseable {
    /** Searches differ widely in length, so each core gets several tasks. */
    private static final int TASKS_PER_CORE = 4;

    private static final long BYTES_PER_TASK = 64 << 20;

    /** A candidate takes about this, and a byte for each cell. */
    private static final int HEADER_BYTES = 64;

    private final Spark spark;
    private final Request request;
    private final List<JavaRDD<byte[]>> rounds = new ArrayList<>();

    Candidates(Spark spark, Request request) {
        this.spark = spark;
        this.request = request;
    }

    /** How many tasks it takes for none to hold too many of these candidates, whose boards have so many cells. */
    static int fewestTasks(long cells, long candidates) {
        return (int) Math.min(candidates, 1 + candidates * (cells + HEADER_BYTES) / BYTES_PER_TASK);
    }

    /** Runs rounds until every quota is full, and gives the chosen candidates. */
    JavaRDD<byte[]> search() {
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
        return rounds.stream()
                .reduce(JavaRDD::union)
                .orElseThrow()
                .filter(candidate -> RoundPlanner.isChosen(chosen.value(), Candidate.id(candidate)));
    }

    /**
     * The board with the longest solution that any search saw, if one saw a solution. Candidates do not store that
     * board, so the search that saw it runs once more.
     */
    Optional<DisplayRow> longestSeen(Game game) throws IOException {
        long[] longestAndId = rounds.stream()
                .reduce(JavaRDD::union)
                .orElseGet(spark.context()::emptyRDD)
                .map(candidate -> new long[] {Candidate.longest(candidate), Candidate.id(candidate)})
                .fold(new long[2], (a, b) -> Arrays.compare(a, b) >= 0 ? a : b);
        if (longestAndId[0] == 0) {
            return Optional.empty();
        }
        String json = searchAgain(spark.context(), request, game, longestAndId[1]);
        return Optional.of(Json.MAPPER.readValue(json, DisplayRow.class));
    }

    private static String searchAgain(JavaSparkContext context, Request request, Game game, long id) {
        return JavaSerialization.tasks(context, List.of(id), task -> List.of())
                .map(candidate -> {
                    Runnable checkpoint = TaskContext.get()::killTaskIfInterrupted;
                    Maker.Made made = request.recipe()
                            .maker(request, checkpoint)
                            .make(request.quotas().get(Round.quota(candidate)), Round.index(candidate));
                    SolvedPuzzle puzzle = game.engine(Symbols.STANDARD, /* metrics= */ false, checkpoint)
                            .solve(made.longest().board());
                    return Json.write(DisplayRow.of(ResultRow.of(null, puzzle)));
                })
                .first();
    }

    @Override
    public void close() {
        rounds.forEach(round -> round.unpersist(false));
    }

    private static JavaRDD<byte[]> candidates(JavaSparkContext context, Request request, Round round) {
        int busy = (int) Math.min(round.size(), (long) TASKS_PER_CORE * context.defaultParallelism());
        int tasks = Math.max(busy, fewestTasks(request.recipe().size().mostCells(), round.size()));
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
