package ricochet.job.generate;

import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import ricochet.folder.write.Destination;
import ricochet.folder.write.RunSummary;
import ricochet.game.Game;
import ricochet.game.generate.Quota;
import ricochet.game.generate.Recipe.Maker;
import ricochet.game.generate.Request;
import ricochet.support.spark.JavaSerialization;
import ricochet.support.spark.Spark;

/** {@code generate}: searches for boards in rounds of candidates, which stay on the executors' disks until they are written. */
public record GenerateJob(Game game, Request request) implements Serializable {
    /** Searches differ widely in length, so each core gets several tasks. */
    private static final int TASKS_PER_CORE = 4;

    public RunSummary run(Spark spark, DatasetWriter.Settings settings, Destination destination) throws IOException {
        DatasetWriter writer = new DatasetWriter(spark, game, settings, destination);
        List<JavaRDD<byte[]>> rounds = new ArrayList<>();
        try {
            return writer.write("generate", request.options(), List.of(), () -> search(spark, rounds));
        } finally {
            rounds.forEach(round -> round.unpersist(false));
        }
    }

    /** Adds rounds until every quota is full, and gives the chosen candidates. */
    private DatasetWriter.Boards search(Spark spark, List<JavaRDD<byte[]>> rounds) throws IOException {
        RoundPlanner planner = new RoundPlanner(request.quotas());
        Duplicates duplicates = new Duplicates(request.count());
        for (Optional<Round> next = planner.next(); next.isPresent(); next = planner.next()) {
            JavaRDD<byte[]> candidates = candidates(spark.context(), next.get());
            rounds.add(candidates);
            try (Closeable step = spark.describe("Searching, round " + rounds.size())) {
                duplicates.findLosers(next.get(), candidates, planner);
            }
        }
        Broadcast<long[]> chosen = spark.context().broadcast(planner.chosen());
        JavaRDD<byte[]> all = rounds.stream().reduce(JavaRDD::union).orElseThrow();
        JavaRDD<byte[]> boards = all.filter(board -> RoundPlanner.isChosen(chosen.value(), Candidate.id(board)));
        return new DatasetWriter.Boards(boards, request.count(), cells(), List.of(), /* origin= */ null);
    }

    private JavaRDD<byte[]> candidates(JavaSparkContext context, Round round) {
        int busy = (int) Math.min(round.size(), (long) TASKS_PER_CORE * context.defaultParallelism());
        int tasks = Math.max(busy, Candidate.fewestTasks(cells(), round.size()));
        return JavaSerialization.numberedTasks(context, tasks)
                .flatMap(task -> make(round, round.size() * task / tasks, round.size() * (task + 1) / tasks))
                .persist(StorageLevel.DISK_ONLY());
    }

    private Iterator<byte[]> make(Round round, long from, long to) {
        Maker maker = request.recipe().maker(request, Spark::stopIfKilled);
        List<Quota> quotas = request.quotas();
        return LongStream.range(from, to)
                .map(round::id)
                .mapToObj(id -> Candidate.pack(id, maker.make(quotas.get(Round.quota(id)), Round.index(id))))
                .iterator();
    }

    private int cells() {
        return request.recipe().size().mostCells();
    }
}
