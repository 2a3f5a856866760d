package ricochet.render.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import ricochet.render.Templates;
import ricochet.render.board.Figure.Label;
import ricochet.render.board.Figure.Line;

/** Letters made of lines, for pictures that are drawn without fonts. */
final class Glyphs {
    /** After its character, a glyph has its strokes: runs of points, each an x from 0 to 4 and a y from 0 down to 8. */
    private static final Map<Integer, List<String>> STROKES = Templates.resource("board/glyphs.txt")
            .lines()
            .collect(Collectors.toUnmodifiableMap(
                    glyph -> glyph.codePointAt(0),
                    glyph -> List.of(glyph.substring(2).split(" "))));

    private Glyphs() {}

    /** A capital that has no glyph is drawn small, and any other such character as a question mark. */
    static List<Line> of(Label label) {
        int[] characters = label.text().codePoints().toArray();
        double advance = label.size() * Figure.CHARACTER_WIDTH;
        double across = advance / 6;
        double down = label.size() / 9;
        double top = label.y() - 3 * down;
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < characters.length; i++) {
            double left = label.x() + (i - characters.length / 2.0) * advance + across;
            for (String stroke : strokes(characters[i])) {
                for (int point = 2; point < stroke.length(); point += 2) {
                    lines.add(new Line(
                            left + across * (stroke.charAt(point - 2) - '0'),
                            top + down * (stroke.charAt(point - 1) - '0'),
                            left + across * (stroke.charAt(point) - '0'),
                            top + down * (stroke.charAt(point + 1) - '0'),
                            label.size() / 9,
                            label.color()));
                }
            }
        }
        return lines;
    }

    private static List<String> strokes(int character) {
        List<String> unknown = STROKES.getOrDefault((int) '?', List.of());
        return STROKES.getOrDefault(character, STROKES.getOrDefault(Character.toLowerCase(character), unknown));
    }
}
