package ricochet.folder;

import java.io.Serializable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The percentages of a dataset that go to training, validation and testing. */
public record SplitShares(int train, int validation, int test) implements Serializable {
    public static final List<String> NAMES = List.of("train", "validation", "test");

    private static final Pattern FORM = Pattern.compile("(\\d{1,3})/(\\d{1,3})/(\\d{1,3})");

    /** Reads {@code 80/10/10}. */
    public static SplitShares parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (parts.matches()) {
            SplitShares splits = new SplitShares(
                    Integer.parseInt(parts.group(1)),
                    Integer.parseInt(parts.group(2)),
                    Integer.parseInt(parts.group(3)));
            if (splits.train + splits.validation + splits.test == 100) {
                return splits;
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
