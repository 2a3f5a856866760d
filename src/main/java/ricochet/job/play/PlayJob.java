package ricochet.job.play;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.job.show.BoardSource;
import ricochet.render.play.PlayPage;
import ricochet.result.InvalidWarning;
import ricochet.result.Tally;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;

/** {@code play}: puts the easiest solvable boards on a page, and tells the user which boards it has left out. */
public record PlayJob(BoardSource source, Symbols symbols, int limit) {
    public PlayPage run(Feedback feedback) throws IOException {
        PlayPage page = new PlayPage(source.toString().replaceFirst("(?s).*/", ""), source.game(), symbols, limit);
        InvalidWarning invalid = new InvalidWarning();
        BoardSource.Counts counts = source.easiest(limit, PlayPage.MAX_SIDE, result -> {
            Integer moves = result.moves();
            if (moves == null) {
                invalid.add(result);
            } else if (page.wants(moves)) {
                page.add(source.game().draw(result));
            }
        });
        warn(counts, invalid, feedback);
        return page;
    }

    private void warn(BoardSource.Counts counts, InvalidWarning invalid, Feedback feedback) {
        Tally tally = counts.tally();
        invalid.report(tally, (headline, details) -> feedback.warn("left out " + headline, details));
        long unsolved = tally.count(Status.UNREACHABLE) + tally.count(Status.UNDECIDED);
        if (unsolved > 0) {
            List<String> reasons = new ArrayList<>();
            if (tally.count(Status.UNDECIDED) > 0) {
                reasons.add(Numbers.whole(tally.count(Status.UNDECIDED)) + " " + Status.UNDECIDED.code());
            }
            tally.reasons(Status.UNREACHABLE)
                    .forEach(reason -> reasons.add(Numbers.whole(tally.count(reason)) + " " + reason.code()));
            feedback.warn("left out " + Numbers.count(unsolved, "unsolved board") + ": " + String.join(", ", reasons));
        }
        if (counts.tooLarge() > 0) {
            feedback.warn("left out " + Numbers.count(counts.tooLarge(), "board")
                    + " too large to play, with a side of more than " + PlayPage.MAX_SIDE);
        }
        long playable = tally.count(Status.SOLVED) - counts.tooLarge();
        if (playable > limit) {
            feedback.warn("the page has only the easiest " + Numbers.whole(limit) + " of "
                    + Numbers.count(playable, "solvable board")
                    + "; raise --limit, or choose from a folder with --where");
        }
    }
}
