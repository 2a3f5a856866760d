package ricochet.render;

import java.util.Locale;

/** An SVG file of boards, one under another, each with a caption. */
public final class SvgSheet {
    private static final int MAX_DETAILED_SIDE = 400;
    private static final int MARGIN = 12;
    private static final int LINE = 20;
    private static final int CHARACTER_WIDTH = 8;
    private static final int MAX_CAPTION = 80;

    private final StringBuilder body = new StringBuilder();
    private int width;
    private int height = MARGIN;

    public void add(Picture picture) {
        int side = Math.max(picture.board().height(), picture.board().width());
        double cell = side > MAX_DETAILED_SIDE ? 800.0 / side : Math.max(14, Math.min(44, 800.0 / side));
        int boardWidth = Math.max(LINE, (int) (picture.board().width() * cell));
        int boardHeight = Math.max(LINE, (int) (picture.board().height() * cell));
        String name = picture.id() == null ? "" : Text.brief(picture.id(), MAX_CAPTION) + ": ";
        caption(name + picture.size() + ", " + picture.verdict(), "bold");
        String place =
                "x=\"" + MARGIN + "\" y=\"" + height + "\" width=\"" + boardWidth + "\" height=\"" + boardHeight + "\"";
        body.append(Svg.of(picture, MAX_DETAILED_SIDE, place)).append('\n');
        width = Math.max(width, boardWidth);
        height += boardHeight + MARGIN / 2;
        caption(Text.brief(picture.explanation(), MAX_CAPTION), "normal");
        height += MARGIN;
    }

    private void caption(String text, String weight) {
        body.append(String.format(
                Locale.ROOT,
                "<text x=\"%d\" y=\"%d\" font-weight=\"%s\">%s</text>%n",
                MARGIN,
                height + LINE - 7,
                weight,
                Text.xml(text)));
        width = Math.max(width, AlignedTable.width(text) * CHARACTER_WIDTH);
        height += LINE;
    }

    public String render() {
        return String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
                font-family="sans-serif" font-size="13">
                <rect width="100%%" height="100%%" fill="#fff"/>
                %3$s</svg>
                """, width + 2 * MARGIN, height, body);
    }
}
