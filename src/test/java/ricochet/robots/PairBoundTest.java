package ricochet.robots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairBoundTest {
    private final SplittableRandom random = new SplittableRandom(5);

    @ParameterizedTest
    @CsvSource({"1, 9, 0.1", "5, 5, 0", "7, 6, 0.2", "16, 16, 0.05", "16, 16, 0.3", "3, 64, 0.1"})
    void rowsAreWhatTheDefinitionGives(int height, int width, double walls) {
        for (int i = 0; i < 10; i++) {
            Position position = PlainGame.random(random, height, width, 1, walls);
            Tracks tracks = new Tracks(position.layout);
            PairBound pairs = new PairBound(tracks, position.goal);
            int[][] rook = IntStream.range(0, tracks.cells)
                    .mapToObj(cell -> rookMoves(tracks, cell))
                    .toArray(int[][]::new);
            random.ints(8, 0, tracks.cells)
                    .forEach(seeker -> assertThat(pairs.row(seeker))
                            .as("%s from %d", position, seeker)
                            .isEqualTo(plainRow(tracks, pairs, rook, seeker)));
        }
    }

    private static byte[] plainRow(Tracks tracks, PairBound pairs, int[][] rook, int seeker) {
        byte[] row = new byte[tracks.cells];
        Arrays.fill(row, (byte) pairs.movesByWalls(seeker));
        for (int[] track : tracks.cellsOf) {
            for (int stop = 1; stop < track.length - 1; stop++) {
                for (int from = 0; from < track.length; from++) {
                    int[] toBlocker = rook[track[stop + Integer.signum(stop - from)]];
                    int needed = rook[seeker][track[from]] + 1 + pairs.movesByWalls(track[stop]);
                    for (int partner = 0; partner < row.length && from != stop; partner++) {
                        row[partner] = (byte) Math.min(row[partner], needed + toBlocker[partner]);
                    }
                }
            }
        }
        row[seeker] = (byte) pairs.movesByWalls(seeker);
        return row;
    }

    private static int[] rookMoves(Tracks tracks, int start) {
        int[] moves = new int[tracks.cells];
        Arrays.fill(moves, PairBound.MAX);
        moves[start] = 0;
        for (ArrayDeque<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            int cell = queue.remove();
            for (int track : List.of(tracks.rowTrack[cell], tracks.columnTrack[cell])) {
                for (int next : tracks.cellsOf[track]) {
                    if (moves[cell] + 1 < moves[next]) {
                        moves[next] = moves[cell] + 1;
                        queue.add(next);
                    }
                }
            }
        }
        return moves;
    }
}
