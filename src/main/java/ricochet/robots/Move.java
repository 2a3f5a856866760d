package ricochet.robots;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import ricochet.core.Reply;

/** One slide of one robot, written as its number and a direction: {@code 1L}. */
@DefaultSerializer(JavaSerializer.class)
public record Move(int robot, Side direction) implements Serializable {
    /** White space, punctuation, and the arrows that are drawn between moves. */
    static final String FILLER = "[\\s\\p{Z}\\p{Punct}\\p{P}\u2192\u21D2]*";

    private static final List<String> COLOURS =
            Arrays.stream(Colour.values()).map(Colour::code).toList();
    private static final Pattern ONLY_FILLER = Pattern.compile(FILLER);
    private static final Pattern MOVE =
            Pattern.compile(FILLER + "(?:(?:robot" + FILLER + ")?(?<robot>[0-9]|" + String.join("|", COLOURS) + ")"
                    + FILLER + "(?:robot" + FILLER + ")?)?(?<side>down|left|right|up|[dlru])");

    /**
     * Reads moves such as {@code 1L 0D 0R} or {@code green left, robot 0: down, right}, in any letter case and among
     * any spaces and punctuation. A direction alone moves the robot that was named last.
     *
     * @return empty if markup or anything else stands among the moves
     */
    public static Optional<List<Move>> parse(String text) {
        String lowerCase = text.toLowerCase(Locale.ROOT);
        List<Move> moves = new ArrayList<>();
        Matcher next = MOVE.matcher(lowerCase);
        int robot = -1;
        while (next.lookingAt()) {
            String name = next.group("robot");
            if (name != null) {
                robot = name.length() == 1 ? Integer.parseInt(name) : COLOURS.indexOf(name);
            }
            if (robot < 0) {
                return Optional.empty();
            }
            moves.add(new Move(robot, Side.named(next.group("side")).orElseThrow()));
            next.region(next.end(), lowerCase.length());
        }
        return next.usePattern(ONLY_FILLER).matches() && !Reply.hasMarkup(text)
                ? Optional.of(List.copyOf(moves))
                : Optional.empty();
    }

    /** Writes moves as a path: {@code 1L 0D 0R}. */
    public static String format(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
        return Integer.toString(robot) + direction.letter();
    }
}
