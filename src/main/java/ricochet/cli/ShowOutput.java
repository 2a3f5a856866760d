package ricochet.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import ricochet.core.Symbols;
import ricochet.render.board.Picture;
import ricochet.render.board.Sheet;
import ricochet.render.board.TextDrawing;
import ricochet.support.Failure;

/** Where {@code show} puts its boards: the terminal, and the files that are asked for. */
final class ShowOutput {
    private final Terminal terminal;
    private final Symbols symbols;
    private final UnaryOperator<Picture> style;
    private final @Nullable Path svg;
    private final @Nullable Path png;
    private final Sheet sheet = new Sheet();
    private boolean empty = true;
    private boolean readerLeft;

    ShowOutput(
            Terminal terminal, Symbols symbols, UnaryOperator<Picture> style, @Nullable Path svg, @Nullable Path png) {
        this.terminal = terminal;
        this.symbols = symbols;
        this.style = style;
        this.svg = svg;
        this.png = png;
    }

    void add(Picture solved) throws IOException {
        Picture picture = style.apply(solved);
        boolean hasFiles = svg != null || png != null;
        if (hasFiles) {
            sheet.add(picture);
        }
        try {
            if (!readerLeft) {
                print(picture);
            }
        } catch (StandardOutput.Closed closed) {
            if (!hasFiles) {
                throw closed;
            }
            readerLeft = true;
        }
        empty = false;
    }

    private void print(Picture picture) throws IOException {
        terminal.out().write(empty ? "" : "\n");
        new TextDrawing(picture, symbols, terminal.usesColor()).writeTo(terminal.out());
        terminal.out().flush();
    }

    boolean isEmpty() {
        return empty;
    }

    void finish() {
        if (empty) {
            throw Failure.fellShort("no valid board to draw");
        }
        if (svg != null) {
            write(svg, sheet.svg().getBytes(StandardCharsets.UTF_8));
        }
        if (png != null) {
            write(png, sheet.png());
        }
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.write(file, bytes);
        } catch (IOException e) {
            throw Failure.failed("can't write " + file, e);
        }
    }
}
