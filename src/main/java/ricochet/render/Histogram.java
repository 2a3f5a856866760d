package ricochet.render;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/** Solved boards by move count, in bins of equal width. */
public record Histogram(List<Bin> bins) {
    /** The boards that take from {@code first} to {@code last} moves. */
    public record Bin(int first, int last, long boards) {
        public String label() {
            return first == last ? Integer.toString(first) : first + "-" + last;
        }
    }

    public static Histogram of(SortedMap<Integer, Long> moves, int maxBins) {
        List<Bin> bins = new ArrayList<>();
        if (!moves.isEmpty()) {
            int width = (moves.lastKey() - moves.firstKey()) / maxBins + 1;
            for (int first = moves.firstKey(); first <= moves.lastKey(); first += width) {
                long boards =
                        moves.subMap(first, first + width).values().stream().reduce(0L, Long::sum);
                bins.add(new Bin(first, Math.min(first + width - 1, moves.lastKey()), boards));
            }
        }
        return new Histogram(bins);
    }
}
