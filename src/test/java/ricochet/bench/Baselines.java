package ricochet.bench;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import scala.collection.Seq;

/** The Spark jobs that Ricochet is measured against: {@code textbook INPUT OUTPUT} and {@code read INPUT}. */
public final class Baselines {
    private Baselines() {}

    public static void main(String[] args) throws IOException {
        try (SparkSession spark = SparkSession.builder().getOrCreate()) {
            if (args[0].equals("read")) {
                spark.read()
                        .text(args[1])
                        .write()
                        .format("noop")
                        .mode("overwrite")
                        .save();
                return;
            }
            UDF1<Seq<String>, Integer> solve = rows -> {
                String[] board = new String[rows.size()];
                for (int i = 0; i < board.length; i++) {
                    board[i] = rows.apply(i);
                }
                return TextbookBfs.minMoves(board);
            };
            spark.read()
                    .schema("id string, board array<string>")
                    .json(args[1])
                    .withColumn("moves", udf(solve, DataTypes.IntegerType).apply(col("board")))
                    .write()
                    .parquet(args[2]);
        }
    }
}
