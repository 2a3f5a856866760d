package ricochet.bench;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import scala.collection.Seq;

/** Plain Spark jobs for the benchmark: {@code JOB INPUT [OUTPUT]}. */
public final class Baselines {
    private Baselines() {}

    public static void main(String[] args) throws IOException {
        try (SparkSession spark = SparkSession.builder().getOrCreate()) {
            switch (args[0]) {
                case "read" ->
                    spark.read()
                            .text(args[1])
                            .write()
                            .format("noop")
                            .mode("overwrite")
                            .save();
                case "scan" ->
                    spark.read()
                            .parquet(args[1])
                            .write()
                            .format("noop")
                            .mode("overwrite")
                            .save();
                case "convert" -> boards(spark, args[1]).write().parquet(args[2]);
                case "count" ->
                    spark.read()
                            .format("ricochet")
                            .load(args[1])
                            .groupBy("status")
                            .count()
                            .show();
                default -> textbook(boards(spark, args[1])).write().parquet(args[2]);
            }
        }
    }

    private static Dataset<Row> boards(SparkSession spark, String file) {
        return spark.read().schema("id string, board array<string>").json(file);
    }

    private static Dataset<Row> textbook(Dataset<Row> boards) {
        UDF1<Seq<String>, Integer> solve = rows -> {
            String[] board = new String[rows.size()];
            for (int i = 0; i < board.length; i++) {
                board[i] = rows.apply(i);
            }
            return TextbookBfs.minMoves(board);
        };
        return boards.withColumn("moves", udf(solve, DataTypes.IntegerType).apply(col("board")));
    }
}
