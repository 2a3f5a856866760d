package ricochet.core;

import java.util.Arrays;

/**
 * Tells whether single steps lead from the goal to the robot, after a search has failed. It fills 64 cells of a row at
 * a time. It can stop as soon as it meets a run that the search has walled up, since the robot has been there.
 */
final class FloodFill {
    private final Lanes lanes;

    /** The rows as they were before the search, with every filled cell turned into a wall. */
    private long[] walls = new long[0];

    /** A stack of the words that have gained cells, and of those cells. Their neighbours are still to be filled. */
    private int[] pendingWords = new int[64];

    private long[] pendingCells = new long[64];
    private int pending;
    private int firstWord;
    private int endWord;

    FloodFill(Lanes lanes) {
        this.lanes = lanes;
    }

    /** {@code rowsBefore} holds the words of the rows as they were before the search. The fill overwrites them. */
    boolean connects(Board board, long[] rowsBefore) {
        walls = rowsBefore;
        firstWord = lanes.inRow(0, 0) / Long.SIZE;
        endWord = lanes.inRow(board.height(), 0) / Long.SIZE;
        int robotWord = lanes.inRow(board.robot().row(), board.robot().column()) / Long.SIZE;
        int goal = lanes.inRow(board.goal().row(), board.goal().column());
        pending = 0;
        fillFrom(goal / Long.SIZE, 1L << goal);
        while (pending > 0) {
            int word = pendingWords[--pending];
            long cells = pendingCells[pending];
            if ((cells & lanes.word(word)) != 0) {
                return true;
            }
            // The word that is filled last is taken from the stack first, so the fill heads for the robot.
            int towards = robotWord > word ? lanes.wordsPerLane() : -lanes.wordsPerLane();
            fillFrom(word - towards, cells);
            fillFrom(word - 1, cells << (Long.SIZE - 1));
            fillFrom(word + 1, cells >>> (Long.SIZE - 1));
            fillFrom(word + towards, cells);
        }
        return false;
    }

    /** Fills the runs of free cells that hold any of these cells of a word, and puts them on the stack. */
    private void fillFrom(int word, long cells) {
        long free = word >= firstWord && word < endWord ? ~walls[word] : 0;
        long seeds = cells & free;
        if (seeds == 0) {
            return;
        }
        long filled = spreadUp(seeds, free) | Long.reverse(spreadUp(Long.reverse(seeds), Long.reverse(free)));
        walls[word] |= filled;
        if (pending == pendingWords.length) {
            pendingWords = Arrays.copyOf(pendingWords, pending * 2);
            pendingCells = Arrays.copyOf(pendingCells, pending * 2);
        }
        pendingWords[pending] = word;
        pendingCells[pending++] = filled;
    }

    /** Extends each seed to the upper end of its run of free cells. The carry of the addition runs exactly that far. */
    private static long spreadUp(long seeds, long free) {
        return (((free + seeds) ^ free) & free) | seeds;
    }
}
