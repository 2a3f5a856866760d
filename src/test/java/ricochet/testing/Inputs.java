package ricochet.testing;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Input files for tests. */
public final class Inputs {
    public static final Path SAMPLE = Path.of("data/sample.jsonl").toAbsolutePath();

    private Inputs() {}

    public static Path write(Path file, String... lines) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, String.join("\n", lines) + "\n");
    }

    /** Random boards, one a line. Every line whose number is a multiple of 97 is invalid, in one of three ways. */
    public static Path mixed(Path file, int lines) throws IOException {
        SplittableRandom random = new SplittableRandom(lines);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int line = 1; line <= lines; line++) {
                String record = Boards.record(
                        "b" + line,
                        Boards.random(
                                random, random.nextInt(4, 15), random.nextInt(4, 15), random.nextDouble(0.05, 0.35)));
                String[] faults = {
                    record.replace('R', '.'), record.replace("]}", ",]}"), record.replace("board", "grid")
                };
                out.write((line % 97 == 0 ? faults[line % 3] : record) + "\n");
            }
        }
        return file;
    }
}
