package ricochet.job.census;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What a census found among the layouts with one count of obstacles: in one task, or in all that have been added up. */
public record Subtotal(int obstacles, Counts counts, HardestLayouts hardest) implements Serializable {
    /** Adds another task's findings to this one's. The order in which tasks are added makes no difference. */
    Subtotal add(Subtotal other) {
        counts.add(other.counts);
        hardest.add(other.hardest);
        return this;
    }

    /** The same for each count of obstacles. */
    static ArrayList<Subtotal> addAll(ArrayList<Subtotal> these, List<Subtotal> others) {
        IntStream.range(0, these.size()).forEach(i -> these.get(i).add(others.get(i)));
        return these;
    }
}
