package ricochet.core;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** Labels every cell that the robot can rest on with its distances and best moves, in time linear in the board. */
public final class StopLabels {
    /**
     * A cell that the robot can rest on.
     *
     * @param fromStart the fewest moves to get here
     * @param toGoal the fewest moves from here, or -1
     * @param bestMoves the first moves of all shortest ways from here, in alphabetical order; empty if there is none
     */
    @DefaultSerializer(JavaSerializer.class)
    public record Stop(int row, int column, int fromStart, int toGoal, String bestMoves) implements Serializable {}

    private StopLabels() {}

    /** The stops of a board under the solver's goal rule, in reading order. The list can't be changed. */
    public static List<Stop> of(Solver solver, Board board) {
        return new Labels(solver.explore(board), board.width());
    }

    /** A board can have ten million stops, so the labels are kept as numbers, and each record is made when it is read. */
    @DefaultSerializer(JavaSerializer.class)
    private static final class Labels extends AbstractList<Stop> implements RandomAccess, Serializable {
        private static final long serialVersionUID = 1L;
        private static final Direction[] DIRECTIONS = Direction.values();

        private final int width;

        /** The graph's number of each stop, in reading order. The other arrays go by that number. */
        private final int[] order;

        private final int[] cells;
        private final int[] fromStart;
        private final int[] toGoal;

        /** A bit for each of the {@link #DIRECTIONS}. */
        private final byte[] bestMoves;

        Labels(StopGraph graph, int width) {
            this.width = width;
            toGoal = graph.movesToGoal();
            order = graph.readingOrder();
            cells = new int[order.length];
            fromStart = new int[order.length];
            bestMoves = new byte[order.length];
            for (int stop = 0; stop < order.length; stop++) {
                Cell cell = graph.cell(stop);
                cells[stop] = cell.row() * width + cell.column();
                fromStart[stop] = stop == 0 ? 0 : fromStart[graph.parent(stop)] + 1;
                for (Direction move : DIRECTIONS) {
                    if (toGoal[stop] > 0 && toGoal[graph.end(stop, move)] == toGoal[stop] - 1) {
                        bestMoves[stop] |= (byte) (1 << move.ordinal());
                    }
                }
            }
        }

        @Override
        public int size() {
            return order.length;
        }

        @Override
        public Stop get(int index) {
            int stop = order[index];
            StringBuilder best = new StringBuilder();
            for (Direction move : DIRECTIONS) {
                if ((bestMoves[stop] & (1 << move.ordinal())) != 0) {
                    best.append(move.name());
                }
            }
            return new Stop(cells[stop] / width, cells[stop] % width, fromStart[stop], toGoal[stop], best.toString());
        }
    }
}
