package ricochet.testing;

import ricochet.core.Board;
import ricochet.core.GoalRule;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.game.Game;
import ricochet.game.full.FullGame;
import ricochet.game.solo.SoloGame;
import ricochet.render.board.Picture;
import ricochet.result.DisplayRow;
import ricochet.result.ResultRow;
import ricochet.robots.Position;
import ricochet.robots.PositionSolver;

/** Pictures of boards and positions, as their games draw them. */
public final class Pictures {
    private Pictures() {}

    public static DisplayRow solved(String id, Board board, GoalRule rule) {
        Game.Engine engine = new SoloGame(rule, null, null).engine(Symbols.STANDARD, false, () -> {});
        return DisplayRow.of(ResultRow.of(id, engine.solve(board.toString())));
    }

    public static Picture of(String id, Board board, GoalRule rule) {
        return new SoloGame(rule, null, null).draw(solved(id, board, rule));
    }

    public static Picture of(String id, Board board) {
        return of(id, board, GoalRule.STOP);
    }

    /** The path need not be a shortest one. */
    public static Picture of(String id, Position position, Status status, String path) {
        return new FullGame(PositionSolver.DEFAULT_MAX_STATES, false)
                .draw(new DisplayRow(id, status, null, position.toString(), 0, null, path, null, null, null, null));
    }
}
