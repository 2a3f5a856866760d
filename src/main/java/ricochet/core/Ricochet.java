package ricochet.core;

/** The puzzle in one call. For many boards, or for more than the move count, use a {@link Solver}. */
public final class Ricochet {
    private Ricochet() {}

    /**
     * The fewest moves after which the robot rests on the goal, or -1.
     *
     * @param board rows of {@code .} (empty), {@code D} (obstacle), one {@code R} (robot) and one {@code G} (goal)
     * @throws InvalidBoardException if the rows are no board
     */
    public static int minMoves(String[] board) {
        return new Solver().solve(Board.of(board)).moves();
    }
}
