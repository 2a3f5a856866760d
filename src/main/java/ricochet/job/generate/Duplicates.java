package ricochet.job.generate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;
import ricochet.support.spark.JavaSerialization;
import scala.Tuple2;

/** Finds the candidates that repeat an earlier one. Only their keys are shuffled, and only the losers' ids collected. */
final class Duplicates {
    private static final int KEYS_PER_BUCKET = 250_000;

    private final int buckets;

    /** The keys of all rounds so far, in blocks, by bucket. Spark keeps each round's shuffle files. */
    private @Nullable JavaPairRDD<Integer, long[]> keys;

    private record Canonical(long high, long low) {}

    Duplicates(long boards) {
        this.buckets = (int) (boards / KEYS_PER_BUCKET + 1);
    }

    /** Computes a round's candidates, and tells the planner which of them are lost. */
    void findLosers(Round round, JavaRDD<byte[]> candidates, RoundPlanner planner) {
        int count = buckets;
        JavaPairRDD<Integer, long[]> fresh =
                candidates.mapPartitionsToPair(part -> blocks(part, count)).partitionBy(new HashPartitioner(count));
        keys = keys == null ? fresh : keys.union(fresh);
        JavaRDD<byte[]> reports = keys.values()
                .mapPartitions(blocks ->
                        List.of(JavaSerialization.pack(losers(blocks, round))).iterator())
                .persist(StorageLevel.DISK_ONLY());
        // The reports are computed in parallel but fetched one by one, since together they can pass
        // spark.driver.maxResultSize.
        reports.count();
        reports.toLocalIterator().forEachRemaining(packed -> {
            long[] report = JavaSerialization.unpack(packed);
            Arrays.stream(report, 0, report.length - 1).forEach(planner::lose);
            planner.sawSolution((int) report[report.length - 1]);
        });
        reports.unpersist(false);
    }

    private static Iterator<Tuple2<Integer, long[]>> blocks(Iterator<byte[]> candidates, int buckets) {
        Map<Integer, LongStream.Builder> byBucket = new HashMap<>();
        candidates.forEachRemaining(candidate -> {
            long[] key = Candidate.key(candidate);
            LongStream.Builder block =
                    byBucket.computeIfAbsent(Math.floorMod(key[1], buckets), unused -> LongStream.builder());
            for (long part : key) {
                block.add(part);
            }
        });
        List<Tuple2<Integer, long[]>> blocks = new ArrayList<>();
        byBucket.forEach(
                (bucket, block) -> blocks.add(new Tuple2<>(bucket, block.build().toArray())));
        return blocks.iterator();
    }

    /** The ids that this round loses in one bucket, sorted so that they pack well, and after them the longest solution. */
    private static long[] losers(Iterator<long[]> blocks, Round round) {
        long earlier = -1;
        Map<Canonical, Long> winners = new HashMap<>(Map.of(new Canonical(0, 0), earlier));
        LongStream.Builder lost = LongStream.builder();
        long longest = 0;
        while (blocks.hasNext()) {
            long[] block = blocks.next();
            for (int i = 0; i < block.length; i += Candidate.KEY_LONGS) {
                // Of two equal boards, one from an earlier round wins, or else the lower id. A failed search has the
                // canonical id 0, which is entered as an earlier round's, so it always loses.
                long rank = round.contains(block[i]) ? block[i] : earlier;
                Canonical canonical = new Canonical(block[i + 1], block[i + 2]);
                Long rival = winners.putIfAbsent(canonical, rank);
                if (rival != null && Math.max(rival, rank) != earlier) {
                    lost.add(Math.max(rival, rank));
                    winners.put(canonical, Math.min(rival, rank));
                }
                longest = Math.max(longest, block[i + 3]);
            }
        }
        return LongStream.concat(lost.build().sorted(), LongStream.of(longest)).toArray();
    }
}
