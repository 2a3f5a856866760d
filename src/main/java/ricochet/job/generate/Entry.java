package ricochet.job.generate;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Function;
import org.apache.spark.TaskContext;
import ricochet.core.Board;
import ricochet.core.Metrics;
import ricochet.core.Solver;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.full.FullGame;
import ricochet.game.full.PositionReader;
import ricochet.game.solo.SoloGame;
import ricochet.result.SolvedPuzzle;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;

/** A chosen board of either game, solved: what a dataset needs to know of it. */
sealed interface Entry {
    String id();

    String layoutId();

    SolvedPuzzle finding();

    /** Ranks boards that take the same moves: {@code guess_bits}, or in the full game {@code robots_moved}. */
    double difficulty();

    /** Writes the fields that {@code solve} reads the board from. */
    void writeBoard(JsonGenerator json, Symbols symbols) throws IOException;

    /** Solves the candidates of the running task. */
    static Function<byte[], Entry> solver(Game game) {
        if (game instanceof FullGame robots) {
            PositionSolver solver = new PositionSolver(robots.maxStates());
            return candidate -> {
                Position position =
                        PositionReader.parse(new String(Candidate.board(candidate), StandardCharsets.UTF_8));
                return new OfRobots(new FullGame.Searched(
                        position, solver.solve(position, Integer.MAX_VALUE, TaskContext.get()::isInterrupted)));
            };
        }
        Solver solver = new Solver(game.rule());
        return candidate -> {
            Board board = Board.ofExact(Candidate.board(candidate)).orElseThrow();
            return new OfSolo(board, solver.measure(board));
        };
    }

    record OfSolo(Board board, Metrics metrics) implements Entry {
        @Override
        public String id() {
            return metrics.canonicalId();
        }

        @Override
        public String layoutId() {
            return board.layoutId();
        }

        @Override
        public SolvedPuzzle finding() {
            return new SoloGame.Solved(board, metrics.solution(), metrics);
        }

        @Override
        public double difficulty() {
            return Objects.requireNonNullElse(metrics.guessBits(), 0.0);
        }

        @Override
        public void writeBoard(JsonGenerator json, Symbols symbols) throws IOException {
            json.writeFieldName("board");
            json.writeArray(board.rows(symbols).toArray(String[]::new), 0, board.height());
        }
    }

    record OfRobots(@Override FullGame.Searched finding) implements Entry {
        @Override
        public String id() {
            return finding.position().canonicalId();
        }

        @Override
        public String layoutId() {
            return finding.position().layoutId();
        }

        @Override
        public double difficulty() {
            return Objects.requireNonNullElse(finding.outcome().robotsMoved(), 0);
        }

        @Override
        public void writeBoard(JsonGenerator json, Symbols symbols) throws IOException {
            String object = finding.position().toString();
            json.writeRaw("," + object.substring(1, object.length() - 1));
        }
    }
}
