package ricochet.job.curate;

import static org.apache.spark.sql.functions.array_position;
import static org.apache.spark.sql.functions.broadcast;
import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.struct;
import static org.apache.spark.sql.functions.when;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.catalyst.expressions.UnsafeRow;
import org.apache.spark.sql.types.StructType;
import ricochet.core.Tier;
import ricochet.game.generate.Mix;
import ricochet.game.generate.Quota;
import ricochet.job.generate.Candidate;
import ricochet.read.record.KeptField;
import ricochet.support.spark.DataFrames;

/**
 * The boards that a dataset is chosen from. Each has a <i>lot</i>, a hash of the seed and its canonical id, and a quota
 * takes the boards with the lowest lots.
 *
 * <p>A lot's first byte is its <i>bucket</i>. One pass counts the distinct boards in each bucket of each quota, and a
 * second takes from each bucket what is wanted of it. So no task holds a whole quota, the driver sees only counts, and
 * the buckets that give nothing are never shuffled.
 */
final class Pile {
    private static final int UNREACHABLE = -1;

    private final Dataset<Row> rows;

    /** For each bucket of each quota, in the order of the lots: the quota, the bucket, and its distinct boards. */
    private final List<Row> buckets;

    private final Map<Integer, Long> boardsByQuota = new HashMap<>();
    private long duplicates;

    /**
     * Runs the first pass.
     *
     * @param measures a row's {@code canonical_id}, {@code moves} and {@code tier}, as a struct
     */
    Pile(Dataset<Row> results, Column measures, List<KeptField> kept, Mix mix, long seed) {
        Column values =
                struct(kept.stream().map(k -> col(DataFrames.quote(k.field()))).toArray(Column[]::new));
        Column source = expr("struct(source_file, source_offset, id) as source");
        this.rows = results.where("moves is not null")
                .select(measures.as("measures"), values.as("kept"), col("board"), source)
                .where("measures.moves is not null")
                .withColumn("quota", quotaOfRow(mix))
                .withColumn("lot", expr("md5(concat('" + seed + " ', measures.canonical_id))"))
                .withColumn("bucket", expr("left(lot, 2)"));
        this.buckets = rows.groupBy("quota", "bucket")
                .agg(expr("count(distinct lot)"), expr("count(*)"))
                .orderBy("bucket")
                .collectAsList();
        for (Row bucket : buckets) {
            boardsByQuota.merge(bucket.getInt(0), bucket.getLong(2), Long::sum);
            duplicates += bucket.getLong(3) - bucket.getLong(2);
        }
    }

    /** The {@link #number} of the quota that a row would count for. */
    private static Column quotaOfRow(Mix mix) {
        Column moves = col("measures.moves");
        String[] tiers = Arrays.stream(Tier.values()).map(Tier::code).toArray(String[]::new);
        Column tier = array_position(lit(tiers), col("measures.tier")).minus(1).cast("int");
        Column solvable = mix.moves() != null ? moves : mix.tiers().isEmpty() ? lit(0) : tier;
        return mix.isEmpty() ? lit(0) : when(moves.lt(0), UNREACHABLE).otherwise(solvable);
    }

    private static int number(Quota quota) {
        return quota.kind() == Quota.Kind.UNREACHABLE ? UNREACHABLE : quota.value();
    }

    /** How many distinct boards there are for a quota. */
    long boardsFor(Quota quota) {
        return boardsByQuota.getOrDefault(number(quota), 0L);
    }

    long duplicates() {
        return duplicates;
    }

    /** The boards of these quotas, each as a {@link Candidate}. */
    JavaRDD<byte[]> choose(List<Quota> quotas) {
        int keptColumns = ((StructType) rows.schema().apply("kept").dataType()).size();
        // Records can share their place and their id, as when a file was solved on two days.
        String copy = "row_number() over (partition by quota, bucket, lot order by source, board, to_json(kept))";
        return rows.join(broadcast(wantedOfBuckets(quotas)), new String[] {"quota", "bucket"})
                .repartition(col("quota"), col("bucket"))
                .withColumn("copy", expr(copy))
                .where("copy = 1")
                .withColumn("rank", expr("row_number() over (partition by quota, bucket order by lot)"))
                .where("rank <= wanted")
                .selectExpr("xxhash64(lot)", "board", "kept")
                .queryExecution()
                .toRdd()
                .toJavaRDD()
                .map(row -> Candidate.pack(
                                row.getLong(0),
                                ByteBuffer.wrap(row.getBinary(1)),
                                ((UnsafeRow) row.getStruct(2, keptColumns)).getBytes())
                        .array());
    }

    private Dataset<Row> wantedOfBuckets(List<Quota> quotas) {
        Map<Integer, Long> missing = new HashMap<>();
        quotas.forEach(quota -> missing.put(number(quota), (long) quota.count()));
        List<Row> wanted = new ArrayList<>();
        for (Row bucket : buckets) {
            long boards = missing.getOrDefault(bucket.getInt(0), 0L);
            if (boards > 0) {
                wanted.add(RowFactory.create(bucket.get(0), bucket.get(1), boards));
                missing.put(bucket.getInt(0), boards - bucket.getLong(2));
            }
        }
        return rows.sparkSession().createDataFrame(wanted, StructType.fromDDL("quota INT, bucket STRING, wanted LONG"));
    }
}
