package ricochet.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import ricochet.core.Symbols;
import ricochet.folder.write.SingleFile;
import ricochet.render.board.Picture;
import ricochet.render.board.Sheet;
import ricochet.render.board.TextDrawing;
import ricochet.support.Failure;

/** How {@code show} draws its boards, and where: on the terminal, and into the files that are asked for. */
final class ShowOutput {
    @Option(names = "--no-solution", description = "Neither draw nor print the path.")
    private boolean noSolution;

    @Option(names = "--axes", description = "Number the rows and the columns, from 0.")
    private boolean axes;

    @Option(names = "--svg", paramLabel = "FILE", description = "Also draw them into this SVG file.")
    private @Nullable Path svg;

    @Option(names = "--png", paramLabel = "FILE", description = "Also draw them into this PNG file.")
    private @Nullable Path png;

    private final Sheet sheet = new Sheet();
    private boolean empty = true;
    private boolean readerLeft;

    boolean hasFiles() {
        return svg != null || png != null;
    }

    /** A usage failure if a file would replace something that it must not. */
    void requireHarmless(Map<String, Instant> inputs, Configuration conf) throws IOException {
        if (svg != null) {
            SingleFile.find("--svg", "file:" + svg.toAbsolutePath(), inputs, conf, "svg");
        }
        if (png != null) {
            SingleFile.find("--png", "file:" + png.toAbsolutePath(), inputs, conf, "png");
        }
    }

    void add(Picture solved, Symbols symbols, Terminal terminal) throws IOException {
        Picture plain = noSolution ? solved.withoutSolution() : solved;
        Picture picture = axes ? plain.withAxes() : plain;
        if (hasFiles()) {
            sheet.add(picture);
        }
        try {
            if (!readerLeft) {
                terminal.out().write(empty ? "" : "\n");
                new TextDrawing(picture, symbols, terminal.usesColor()).writeTo(terminal.out());
                terminal.out().flush();
            }
        } catch (StandardOutput.Closed closed) {
            if (!hasFiles()) {
                throw closed;
            }
            readerLeft = true;
        }
        empty = false;
    }

    /** Writes the files. If no board was drawn, it fails with this message instead. */
    void finish(String ifEmpty) {
        if (empty) {
            throw Failure.fellShort(ifEmpty);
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
            FileUtils.writeByteArrayToFile(file.toFile(), bytes);
        } catch (IOException e) {
            throw Failure.failed("can't write " + file, e);
        }
    }
}
