package ricochet.folder;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/** The percentages of a dataset that go to training, validation and testing. */
public record SplitShares(int train, int validation, int test) implements Serializable {
    public static final List<String> NAMES = List.of("train", "validation", "test");

    /** Reads {@code 80/10/10}. */
    public static SplitShares parse(String text) {
        if (text.matches("\\d{1,3}/\\d{1,3}/\\d{1,3}")) {
            int[] shares =
                    Stream.of(text.split("/")).mapToInt(Integer::parseInt).toArray();
            if (shares[0] + shares[1] + shares[2] == 100) {
                return new SplitShares(shares[0], shares[1], shares[2]);
            }
        }
        throw new IllegalArgumentException(
                "expected three whole percentages that add up to 100, such as 80/10/10, not '" + text + "'");
    }

    /** The split's name. It follows from the obstacles alone, up to symmetry, so no layout is ever in two. */
    public String of(String layoutId) {
        long percentile = (Long.parseLong(layoutId, 0, 12, 16) * 100) >>> 48;
        return NAMES.get(percentile < train ? 0 : percentile < train + validation ? 1 : 2);
    }

    @Override
    public String toString() {
        return train + "/" + validation + "/" + test;
    }
}
