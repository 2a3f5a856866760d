package ricochet.job.prompts;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.util.GenericArrayData;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import ricochet.game.Game;
import ricochet.render.board.Picture;
import ricochet.render.board.Png;
import ricochet.result.DisplayRow;
import ricochet.support.Json;
import ricochet.support.Text;

/** Makes the rows of a dataset of prompts. Its card declares the same columns to Hugging Face. */
final class PromptRows {
    private final Game game;
    private final PromptStyle style;
    private final Prompter prompter;

    PromptRows(Game game, PromptStyle style) {
        this.game = game;
        this.style = style;
        this.prompter = new Prompter(style, game);
    }

    StructType schema() {
        return StructType.fromDDL("""
                id STRING, board STRING, moves INT, path STRING, goal_rule STRING, tier STRING,
                prompt ARRAY<STRUCT<role: STRING, content: STRING>>,
                completion ARRAY<STRUCT<role: STRING, content: STRING>>,
                data_source STRING, ability STRING,
                reward_model STRUCT<style: STRING, ground_truth: STRING>,
                extra_info STRUCT<split: STRING, index: BIGINT>
                """ + (style.images() ? ", images ARRAY<STRUCT<bytes: BINARY, path: STRING>>" : ""));
    }

    InternalRow row(DisplayRow puzzle, String split, long index) {
        Picture picture = game.draw(puzzle);
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(
                puzzle.id(),
                puzzle.board(),
                puzzle.moves(),
                puzzle.path(),
                game.rule().code(),
                puzzle.tier(),
                listOf(struct("user", prompter.prompt(puzzle, picture))),
                listOf(struct("assistant", WorkedReply.of(picture, style.ask()))),
                "ricochet",
                "planning",
                struct("rule", groundTruth(puzzle)),
                struct(split, index)));
        if (style.images()) {
            values.add(listOf(struct(Png.of(picture.scene()), null)));
        }
        return struct(values.toArray());
    }

    private String groundTruth(DisplayRow puzzle) {
        ObjectNode truth = Json.object().put("board", puzzle.board()).put("moves", puzzle.moves());
        return Json.write(truth.put("goal_rule", game.rule().code()).put("ask", Text.code(style.ask())));
    }

    private static InternalRow struct(@Nullable Object... values) {
        return new GenericInternalRow(Arrays.stream(values)
                .map(value -> value instanceof String text ? UTF8String.fromString(text) : value)
                .toArray());
    }

    private static GenericArrayData listOf(InternalRow element) {
        return new GenericArrayData(new Object[] {element});
    }
}
