package ricochet.render;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import ricochet.core.Status;
import ricochet.core.Tier;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.Text;

/** What {@code solve} and {@code generate} print when they are done. */
public final class Summary {
    private static final int BINS = 12;
    private static final int BAR = 36;

    /** A run of fewer boards spends most of its time starting Spark, so its rate would mislead. */
    private static final int MIN_BOARDS_FOR_RATE = 100_000;

    private Summary() {}

    public static List<String> lines(Tally tally, List<Status> statuses, Duration took, String folder) {
        double seconds = Math.max(took.toMillis(), 1) / 1000.0;
        long boards = tally.records() - tally.count(Status.INVALID);
        String rate = " (" + Numbers.count(Math.round(boards / seconds), "board") + " a second)";
        List<String> lines = new ArrayList<>();
        lines.add(Numbers.count(tally.records(), "record") + " in " + Numbers.tenths(seconds) + " s"
                + (boards < MIN_BOARDS_FOR_RATE ? "" : rate));
        for (Status status : statuses) {
            lines.add(share("  " + status.code(), tally.count(status), tally));
            for (Tier tier : status == Status.SOLVED ? List.of(Tier.values()) : List.<Tier>of()) {
                if (tally.count(tier) > 0) {
                    lines.add(share("    " + tier.code(), tally.count(tier), tally));
                }
            }
            tally.reasons(status)
                    .forEach(reason -> lines.add(share("    " + reason.code(), tally.count(reason), tally)));
        }
        if (tally.count(Status.SOLVED) > 0) {
            lines.add("");
            addHistogram(tally, lines);
        }
        lines.add("");
        lines.add("Output: " + Text.printable(folder));
        return lines;
    }

    private static String share(String label, long count, Tally tally) {
        int width = Numbers.whole(tally.records()).length();
        String percent = count == 0 ? "" : Numbers.percent(count, tally.records());
        String line = String.format("%-18s%" + width + "s %7s", label, Numbers.whole(count), percent);
        return line.stripTrailing();
    }

    private static void addHistogram(Tally tally, List<String> lines) {
        lines.add("Moves: median " + tally.percentile(50) + ", mean "
                + Numbers.tenths(Objects.requireNonNull(tally.meanMoves())) + ", most " + tally.percentile(100));
        Histogram histogram = Histogram.of(tally.moves(), BINS);
        int width = histogram.bins().stream().map(bin -> bin.label().length()).reduce(0, Math::max);
        long tallest = histogram.bins().stream().map(Histogram.Bin::boards).reduce(0L, Math::max);
        for (Histogram.Bin bin : histogram.bins()) {
            int length = (int) Math.ceil((double) BAR * bin.boards() / tallest);
            String bar = length == 0 ? "" : "█".repeat(length) + " ";
            lines.add(" ".repeat(2 + width - bin.label().length()) + bin.label() + " " + bar
                    + Numbers.whole(bin.boards()));
        }
    }
}
