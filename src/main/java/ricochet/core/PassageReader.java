package ricochet.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the answer that a passage holds. It works on the codes that {@code grammar.txt} gives to words:
 *
 * <pre>
 *   D L R U   a move                  m3   a step number, or a count of moves        -   "no solution"
 *   d l r u   an arrow                n3   any other number                          w   another word of that sentence
 *   ( )       a bracket               &#64;3   a robot
 * </pre>
 */
final class PassageReader {
    private static final Pattern NO_SOLUTION = Pattern.compile("w*-[-w]*");
    private static final Pattern COUNT = Pattern.compile("[mn]\\d+");
    private static final Pattern STEP_NUMBER = Pattern.compile("m\\d*");
    private static final Pattern MOVES = Pattern.compile("[DLRU]+");
    private static final Pattern ARROWS = Pattern.compile("[dlru]+");
    private static final Pattern NOT_MOVES_OR_ARROWS = Pattern.compile("[^DLRUdlru]+");
    private static final Pattern SURELY_A_ROBOT = Pattern.compile("@|n0");
    private static final Pattern NAMED_TWICE = Pattern.compile("@(\\d)(?=@\\1)");
    private static final Pattern NOT_ROBOT_MOVES = Pattern.compile("^[^@]|[^@\\dDLRU]|\\d(?![DLRU])");

    /** A bracket that is still open. The codes between the bracket before it and itself start at {@code before}. */
    private record OpenBracket(int before, int inside) {}

    private PassageReader() {}

    /** The answer, or null if the passage holds none. In the full game any digit before a move names a robot. */
    static @Nullable String read(String passage, boolean fullGame) {
        String codes = String.join("", withoutBrackets(Grammar.codes(passage)));
        if (NO_SOLUTION.matcher(codes).matches()) {
            return "-1";
        }
        if (COUNT.matcher(codes).matches()) {
            return Integer.toString(Integer.parseInt(codes.substring(1)));
        }
        return moves(codes, fullGame);
    }

    static boolean isBracket(String code) {
        return code.equals("(") || code.equals(")");
    }

    /** Drops the brackets, and with them the moves that they spell again. The text's end closes every open bracket. */
    private static List<String> withoutBrackets(List<String> codes) {
        List<String> kept = new ArrayList<>();
        Deque<OpenBracket> open = new ArrayDeque<>();
        int afterLastBracket = 0;
        for (int i = 0; i < codes.size() || !open.isEmpty(); i++) {
            String code = i < codes.size() ? codes.get(i) : ")";
            if (!isBracket(code)) {
                kept.add(code);
                continue;
            }
            if (code.equals("(")) {
                open.push(new OpenBracket(afterLastBracket, kept.size()));
            } else if (!open.isEmpty() && !dropSecondSpelling(kept, open.pop())) {
                return List.of(Grammar.REFUSED);
            }
            afterLastBracket = kept.size();
        }
        return kept;
    }

    /** Drops what a bracket holds if it repeats the moves before it. False if it holds other moves than those. */
    private static boolean dropSecondSpelling(List<String> kept, OpenBracket bracket) {
        String before = String.join("", kept.subList(bracket.before(), bracket.inside()));
        String movesBefore = movesAndArrows(before);
        // A lone right arrow only leads on to the bracket, as in "(D) -> (R)".
        if (movesBefore.isEmpty() || movesBefore.equals("r")) {
            return true;
        }
        List<String> inside = kept.subList(bracket.inside(), kept.size());
        if (movesAndArrows(String.join("", inside)).isEmpty()) {
            return true;
        }
        String again = moves(String.join("", inside), true);
        inside.clear();
        if (!MOVES.matcher(before).find()) {
            // These arrows have just been spelled out, so they are moves even if letters follow.
            kept.subList(bracket.before(), kept.size()).replaceAll(PassageReader::arrowsToLetters);
        }
        // The bracket may repeat all that came before, leave out the robots, or explain only the last word.
        return again != null
                && (again.equals(moves(before, true))
                        || again.equals(moves(movesBefore, true))
                        || again.equals(kept.get(kept.size() - 1)));
    }

    private static @Nullable String moves(String codes, boolean fullGame) {
        String moves = STEP_NUMBER.matcher(codes).replaceAll("");
        moves = MOVES.matcher(moves).find() ? ARROWS.matcher(moves).replaceAll("") : arrowsToLetters(moves);
        if (MOVES.matcher(moves).matches()) {
            return moves;
        }
        return fullGame || SURELY_A_ROBOT.matcher(moves).find() ? robotMoves(moves.replace('n', '@')) : null;
    }

    /** A robot makes all the moves that follow its name. */
    private static @Nullable String robotMoves(String codes) {
        String named = NAMED_TWICE.matcher(codes).replaceAll("");
        if (named.isEmpty() || NOT_ROBOT_MOVES.matcher(named).find()) {
            return null;
        }
        StringBuilder moves = new StringBuilder();
        char robot = 0;
        for (char code : named.replace("@", "").toCharArray()) {
            if (Character.isDigit(code)) {
                robot = code;
            } else {
                moves.append(' ').append(robot).append(code);
            }
        }
        return moves.substring(1);
    }

    private static String movesAndArrows(String codes) {
        return NOT_MOVES_OR_ARROWS.matcher(codes).replaceAll("");
    }

    private static String arrowsToLetters(String codes) {
        return ARROWS.matcher(codes).replaceAll(arrows -> arrows.group().toUpperCase(Locale.ROOT));
    }
}
