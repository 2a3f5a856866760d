package ricochet.game.solo.generate;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Reason;
import ricochet.core.Solution;
import ricochet.core.Solver;
import ricochet.game.generate.SeededRandom;
import ricochet.game.generate.WorkBudget;
import ricochet.robots.Side;

/**
 * Makes an unreachable twin of a solvable board, by moving a few obstacles that are out of sight of the robot and the
 * goal. A cell is in sight of a piece if it is near it, or on or beside a slide from it.
 */
final class UnreachableTwin {
    /** A shorter solution is wholly in sight, so it can't be cut. */
    static final int MIN_MOVES = 3;

    private static final int SIGHT_RADIUS = 2;
    private static final int MAX_MOVED = 4;
    private static final int CUTS_TRIED = 12;
    private static final int COUNTERPARTS_TRIED = 1000;

    private final Solver solver;
    private final SeededRandom random;
    private final WorkBudget budget;
    private final BoardDraft draft;

    /** The cells that must not change: those in sight, and those that have been flipped already. */
    private final BitSet frozen = new BitSet();

    UnreachableTwin(Board board, Solver solver, SeededRandom random, WorkBudget budget) {
        this.solver = solver;
        this.random = random;
        this.budget = budget;
        this.draft = new BoardDraft(board);
        for (Cell piece : List.of(board.robot(), board.goal())) {
            freezeAround(piece, SIGHT_RADIUS);
            for (Side side : Side.values()) {
                Cell stop = solver.slide(board, piece, side.letter());
                cellsBackTo(piece, stop, side).forEach(cell -> freezeAround(cell, 1));
            }
        }
    }

    /**
     * Blocks one shortest solution after another until none is left. Gives null unless the board is then unreachable
     * for one of these reasons.
     */
    @Nullable
    Board find(List<Reason> reasons) {
        for (int moved = 0; moved < MAX_MOVED; moved++) {
            List<Integer> best = List.of();
            int most = 0;
            List<Integer> cuts = random.shuffled(cuts());
            for (int cut : cuts.subList(0, Math.min(CUTS_TRIED, cuts.size()))) {
                List<Integer> swap = List.of(cut, counterpart(cut));
                if (swap.contains(-1) || !budget.isLeft()) {
                    continue;
                }
                Board edited = draft.withFlipped(swap);
                budget.spendOn(edited.height(), edited.width());
                Solution solution = solver.solve(edited);
                if (solution.reason() != null && reasons.contains(solution.reason())) {
                    return edited;
                }
                if (solution.moves() > most) {
                    most = solution.moves();
                    best = swap;
                }
            }
            if (best.isEmpty()) {
                return null;
            }
            best.forEach(draft::flip);
            best.forEach(frozen::set);
        }
        return null;
    }

    /**
     * The cells out of sight that would spoil the shortest solution if flipped: those that it crosses or is stopped by.
     */
    private List<Integer> cuts() {
        Board current = draft.board();
        String path = Objects.requireNonNull(solver.solve(current).path());
        List<Cell> stops = solver.play(current, path);
        List<Cell> cells = new ArrayList<>();
        for (int move = 0; move < path.length(); move++) {
            Side side = Side.named(path.substring(move, move + 1)).orElseThrow();
            Cell backstop = side.of(stops.get(move + 1));
            cells.addAll(cellsBackTo(stops.get(move), backstop, side));
        }
        return cells.stream()
                .map(draft::index)
                .filter(cell -> cell >= 0 && !frozen.get(cell))
                .toList();
    }

    /** The cells that a slide towards a side crosses, from its last one backwards and without its start. */
    private static List<Cell> cellsBackTo(Cell start, Cell last, Side side) {
        return Stream.iterate(last, cell -> !cell.equals(start), side.opposite()::of)
                .toList();
    }

    /**
     * A random cell out of sight to flip the other way, so that the number of obstacles stays the same; -1 if none is
     * found.
     */
    private int counterpart(int cut) {
        for (int i = 0; i < COUNTERPARTS_TRIED; i++) {
            int cell = random.below(draft.length());
            if (!frozen.get(cell) && (draft.isEmpty(cut) ? draft.isObstacle(cell) : draft.isEmpty(cell))) {
                return cell;
            }
        }
        return -1;
    }

    private void freezeAround(Cell centre, int radius) {
        for (int row = centre.row() - radius; row <= centre.row() + radius; row++) {
            for (int column = centre.column() - radius; column <= centre.column() + radius; column++) {
                int cell = draft.index(new Cell(row, column));
                if (cell >= 0) {
                    frozen.set(cell);
                }
            }
        }
    }
}
