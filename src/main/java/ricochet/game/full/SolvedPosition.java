package ricochet.game.full;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import ricochet.core.Reason;
import ricochet.core.Symbols;
import ricochet.result.SolvedPuzzle;
import ricochet.robots.Position;
import ricochet.robots.PositionSolution;
import ricochet.support.Json;

/** A position with what the search found out about it. */
public record SolvedPosition(Position position, PositionSolution solution) implements SolvedPuzzle {
    @Override
    public @Nullable Reason reason() {
        return solution.reason();
    }

    @Override
    public @Nullable Integer moves() {
        return solution.moves();
    }

    @Override
    public @Nullable String path() {
        return solution.path();
    }

    @Override
    public int height() {
        return position.height();
    }

    @Override
    public int width() {
        return position.width();
    }

    @Override
    public int obstacles() {
        return position.obstacles().size();
    }

    @Override
    public ByteBuffer board() {
        return ByteBuffer.wrap(position.toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public @Nullable Integer lowerBound() {
        return solution.lowerBound();
    }

    @Override
    public String canonicalId() {
        return position.canonicalId();
    }

    @Override
    public String layoutId() {
        return position.layoutId();
    }

    @Override
    public double difficulty() {
        return Objects.requireNonNullElse(solution.robotsMoved(), 0);
    }

    @Override
    public ObjectNode export(Symbols symbols) {
        return Json.readObject(position.toString()).put("moves", moves()).put("path", path());
    }
}
