package ricochet.job.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import ricochet.core.Symbols;
import ricochet.job.show.BoardSource;
import ricochet.render.play.PlayPage;
import ricochet.result.RecordStatus;
import ricochet.result.Tally;
import ricochet.result.Verdict;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;

/** {@code play}: puts the easiest solvable boards on a page, and tells the user which boards it has left out. */
public record PlayJob(BoardSource source, Symbols symbols, int limit) {
    private static final int INVALID_NAMED = 5;

    public PlayPage run(Feedback feedback) throws IOException {
        PlayPage page = new PlayPage(source.toString().replaceFirst("(?s).*/", ""), source.game(), symbols, limit);
        List<String> complaints = new ArrayList<>();
        BoardSource.Counts counts = source.easiest(limit, PlayPage.MAX_SIDE, result -> {
            Integer moves = result.moves();
            if (moves != null && page.wants(moves)) {
                page.add(source.game().draw(result));
            } else if (moves == null && complaints.size() < INVALID_NAMED) {
                complaints.add("  " + result.complaint());
            }
        });
        warn(counts, complaints, feedback);
        return page;
    }

    private void warn(BoardSource.Counts counts, List<String> complaints, Feedback feedback) {
        Tally tally = new Tally();
        counts.byVerdict().forEach(tally::add);
        if (tally.count(RecordStatus.INVALID) > 0) {
            feedback.warn("left out " + Numbers.count(tally.count(RecordStatus.INVALID), "invalid record"), complaints);
        }
        long unsolved = tally.count(RecordStatus.UNREACHABLE) + tally.count(RecordStatus.UNDECIDED);
        if (unsolved > 0) {
            String reasons = Arrays.stream(Verdict.values())
                    .filter(verdict -> verdict != Verdict.SOLVED && verdict.status() != RecordStatus.INVALID)
                    .filter(verdict -> tally.count(verdict) > 0)
                    .map(verdict -> Numbers.whole(tally.count(verdict)) + " " + verdict.code())
                    .collect(Collectors.joining(", "));
            feedback.warn("left out " + Numbers.count(unsolved, "unsolved board") + ": " + reasons);
        }
        if (counts.tooLarge() > 0) {
            feedback.warn("left out " + Numbers.count(counts.tooLarge(), "board")
                    + " too large to play, with a side of more than " + PlayPage.MAX_SIDE);
        }
        long playable = tally.count(RecordStatus.SOLVED) - counts.tooLarge();
        if (playable > limit) {
            feedback.warn("the page has only the easiest " + Numbers.whole(limit) + " of "
                    + Numbers.count(playable, "solvable board")
                    + "; raise --limit, or choose from a folder with --where");
        }
    }
}
