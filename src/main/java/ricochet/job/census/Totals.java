package ricochet.job.census;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import ricochet.result.CensusRow;

/** What some or all of a census's tasks have found: a subtotal for each count of obstacles, from the fewest up. */
record Totals(List<Subtotal> subtotals) implements Serializable {

    /** Adds the findings of other tasks to these. */
    Totals add(Totals other) {
        IntStream.range(0, subtotals.size()).forEach(i -> subtotals.get(i).add(other.subtotals.get(i)));
        return this;
    }

    /** The table {@code census}. */
    List<CensusRow> rows() {
        return subtotals.stream()
                .flatMap(one -> one.counts().rows(one.obstacles()).stream())
                .toList();
    }
}
