package ricochet.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.SplittableRandom;
import ricochet.testing.Boards;

/** Random boards whose density is uniform in 5-30%. */
public enum Workload {
    SMALL(10_000_000, 5, 20),
    LARGE(200_000, 100, 100);

    /** Ways to write the same record. */
    public enum Style {
        COMPACT("{\"id\":\"b%s\",\"board\":[\"", "\",\"", "\"]}\n"),
        SPACED("{\"id\": \"b%s\", \"board\": [\"", "\", \"", "\"]}\n"),
        REORDERED("{\"board\": [\"", "\", \"", "\"], \"id\": \"b%s\"}\n"),
        EXTRA_FIELD(
                "{\"id\": \"b%s\", \"meta\": {\"level\": 3, \"tags\": [\"ice\"]}, \"board\": [\"", "\", \"", "\"]}\n"),
        LOG_LINE(
                "{\"seen\":\"%t\",\"level\":%l,\"client\":{\"app\":\"ice\",\"build\":412},\"id\":\"b%s\",\"board\":[\"",
                "\",\"", "\"]}\n"),
        CRLF("{\"id\": \"b%s\", \"board\": [\"", "\", \"", "\"]}\r\n");

        private static final Instant FIRST_SEEN = Instant.parse("2026-12-01T00:00:00Z");

        private final String before;
        private final String between;
        private final String after;

        Style(String before, String between, String after) {
            this.before = before;
            this.between = between;
            this.after = after;
        }

        String line(long number, String[] rows) {
            String id = Long.toString(number);
            String start = before.contains("%t")
                    ? before.replace("%t", FIRST_SEEN.plusMillis(number * 7).toString())
                            .replace("%l", Long.toString(number * 31 % 200))
                    : before;
            return start.replace("%s", id) + String.join(between, rows) + after.replace("%s", id);
        }
    }

    private final int boards;
    private final int minSide;
    private final int maxSide;

    Workload(int boards, int minSide, int maxSide) {
        this.boards = boards;
        this.minSide = minSide;
        this.maxSide = maxSide;
    }

    long boards(double scale) {
        return Math.max(1, Math.round(boards * scale));
    }

    public String[] board(SplittableRandom random) {
        int height = random.nextInt(minSide, maxSide + 1);
        int width = random.nextInt(minSide, maxSide + 1);
        return Boards.random(random, height, width, random.nextDouble(0.05, 0.30));
    }

    /** The workload as a file in the folder, which is made unless it is there. */
    Path file(Path folder, double scale, Style style) throws IOException {
        Path file = folder.resolve(this + "-" + boards(scale) + "-" + style + ".jsonl");
        if (!Files.exists(file)) {
            Path partial = folder.resolve("partial");
            SplittableRandom random = new SplittableRandom(1);
            try (BufferedWriter out = Files.newBufferedWriter(partial)) {
                for (long i = 0; i < boards(scale); i++) {
                    out.write(style.line(i, board(random)));
                }
            }
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }
}
