package ricochet.render.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import ricochet.core.Board;
import ricochet.core.Cell;
import ricochet.core.Status;
import ricochet.core.Symbols;
import ricochet.robots.Position;
import ricochet.robots.Side;
import ricochet.testing.Boards;
import ricochet.testing.Pictures;

/** The three drawings of a picture, in both games. */
class PictureTest {
    private static final Position POSITION = Position.builder(3, 4)
            .wall(new Cell(0, 1), Side.RIGHT)
            .wall(new Cell(0, 1), Side.DOWN)
            .obstacle(new Cell(1, 3))
            .build(List.of(new Cell(0, 0), new Cell(2, 3)), new Cell(2, 2));
    private static final Picture SEVEN = Pictures.of("seven", Board.of(Boards.SEVEN_MOVES));

    @Test
    void theTerminalShowsWallsRobotsAndMoves() throws IOException {
        assertThat(text(Pictures.of("a", POSITION, Status.SOLVED, "0D 0R"), Symbols.STANDARD))
                .startsWith("""
                a: 3×4, 2 moves

                 ┌───────┬───────┐
                 │R0   . │ .   . │
                 │   ╶───┘       │
                 │ ↓   .   .   D │
                 │               │
                 │ 1   →   G  R1 │
                 └───────────────┘

                path: 0D 0R
                solo_moves: 2
                """);
    }

    @Test
    void aCellShowsAllThatStandsOrStopsOnIt() throws IOException {
        Picture picture = Pictures.of(null, POSITION, Status.SOLVED, "1L 1R 0D 0R");

        assertThat(text(picture, Symbols.of(".#@*"))).contains("│1/3   +   *  @1/2 │");
    }

    @Test
    void withoutItsSolutionAPictureShowsOnlyTheBoard() throws IOException {
        Picture stuck = Pictures.of(null, Board.of(Boards.NO_BACKSTOP));

        assertThat(text(SEVEN.withoutSolution(), Symbols.STANDARD))
                .contains("7 moves", "  . D . G . . .\n")
                .doesNotContain("DLDLURU", "←");
        assertThat(text(stuck.withoutSolution(), Symbols.STANDARD)).doesNotContain(" o ", "|");
        assertThat(Drawing.of(SEVEN.withoutSolution(), 10).shapes())
                .isEqualTo(Drawing.of(SEVEN.scene(), 10).shapes());
        assertThat(Drawing.of(SEVEN, 10).shapes())
                .isNotEqualTo(Drawing.of(SEVEN.scene(), 10).shapes());
    }

    @Test
    void aPngHasEachThingInItsCell() throws IOException {
        BufferedImage image =
                read(Png.of(Pictures.of(null, POSITION, Status.UNDECIDED, null).scene()));

        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(185, 141);
        assertThat(colorAt(image, 0.5, 0.2)).isEqualTo(Palette.robot(0));
        assertThat(colorAt(image, 2.5, 3.2)).isEqualTo(Palette.robot(1));
        assertThat(colorAt(image, 2.5, 2.05)).isEqualTo(Palette.robot(0));
        assertThat(colorAt(image, 1.5, 3.5)).isEqualTo(Palette.WALL);
        assertThat(colorAt(image, 0.5, 2)).isEqualTo(Palette.WALL);
        assertThat(colorAt(image, 1, 1.5)).isEqualTo(Palette.WALL);
        assertThat(colorAt(image, 1.5, 2)).isEqualTo(Palette.GRID);
        assertThat(colorAt(image, 1.5, 1.5)).isEqualTo(Palette.FLOOR);
    }

    @Test
    void imageIoReadsBackEveryPixelOfEightRobots() throws IOException {
        List<Cell> robots = IntStream.range(0, 8).mapToObj(i -> new Cell(i, i)).toList();
        Position position = Position.builder(9, 9).build(robots, new Cell(8, 4));
        String path = "0D 1D 2D 3D 4R 5L 6U 7L 0R 1U 2R 3U 4U 5R 6L 7U";
        Raster raster = new Raster(Drawing.of(Pictures.of(null, position, Status.SOLVED, path), 10), 4.4);

        int[] pixels = read(Png.of(raster)).getRGB(0, 0, raster.width, raster.height, null, 0, raster.width);

        assertThat(raster.colors).hasSizeBetween(100, 256);
        assertThat(pixels)
                .isEqualTo(IntStream.range(0, pixels.length)
                        .map(i -> 0xff000000 | raster.colors.get(raster.pixels[i] & 0xff))
                        .toArray());
    }

    @Test
    void theLargestBoardsMakeSmallPictures() throws IOException {
        for (String rows : List.of("RG" + ".".repeat(4094), String.join("/", Boards.spiral(1001)))) {
            BufferedImage image =
                    read(Png.of(Pictures.of(null, Board.parse(rows)).scene()));

            assertThat(image.getWidth()).isBetween(800, 900);
        }
    }

    @Test
    void severalBoardsMakeASheet() throws IOException {
        Sheet sheet = new Sheet();
        IntStream.range(0, 30).forEach(i -> sheet.add(SEVEN));

        BufferedImage image = read(sheet.png());

        assertThat((double) image.getWidth() / image.getHeight()).isBetween(0.7, 1.5);
        assertThat(sheet.svg()).contains("width=\"" + image.getWidth() + "\" height=\"" + image.getHeight() + "\"");
    }

    private static int colorAt(BufferedImage image, double row, double column) {
        return image.getRGB((int) (44 * (column + 0.1)), (int) (44 * (row + 0.1))) & 0xffffff;
    }

    private static BufferedImage read(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    private static String text(Picture picture, Symbols symbols) throws IOException {
        StringBuilder out = new StringBuilder();
        new TextDrawing(picture, symbols, /* inColor= */ false).writeTo(out);
        return out.toString();
    }
}
