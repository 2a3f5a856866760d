package ricochet.read.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import ricochet.testing.Boards;

class AgreementTest {
    static final List<String> USUAL = List.of(
            Boards.record("a1", Boards.SEVEN_MOVES),
            "{\"id\": \"판\", \"board\": [\"R.D\", \"..G\"]}",
            "{\"BOARD\":[\"RG\"],\t\"Id\":72057594038135102}",
            "{\"x\": {\"board\": [1.5e3, NaN, null, \"\\u00e9\\n\"]}, \"id\": null, \"board\": [\"R\", \"G\"]}",
            "{\"x\":-0.10,\"board\":[\"R ,\",\"  G\"]}",
            "{\"at\":\"2026-12-01T10:00:00Z\",\"x\":{\"é😀\":[true,false,-Infinity,{}],\"n\":[]},\"board\":[\"RG\"]}",
            "[\"R" + ".".repeat(40) + "G\"]");

    private static final String PIECES =
            "{}[]\",:\\ \t\n\r.DRGdu0-e/x\u00e9\u0000\u00ff\u00ed\u00a0\u00e0\u0080\u00c0\u00f4";

    @Test
    void theUsualFormsStayOnTheFastPath() throws IOException {
        for (String line : USUAL) {
            assertThat(Agreement.scannerWithJackson(line.getBytes(StandardCharsets.UTF_8)))
                    .as(line)
                    .isTrue();
        }
    }

    @Test
    void theScannerAgreesWithJacksonOnDamagedRecords() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int taken = 0;
        for (int i = 0; i < 100_000; i++) {
            byte[] line = damage(USUAL.get(i % USUAL.size()), random);
            taken += Agreement.scannerWithJackson(line) ? 1 : 0;
        }
        assertThat(taken).isBetween(5_000, 95_000);
    }

    @Test
    void aSplitBoundaryAtEveryByteLosesAndRepeatsNothing() throws IOException {
        byte[] file = ("\uFEFF" + USUAL.get(1) + "\r\n\r\n" + USUAL.get(2) + USUAL.get(6)
                        + ",\r{\"id\":\"cut\n\n \r\rtitle\n\uFEFF" + USUAL.get(0) + " more\r\n" + USUAL.get(3))
                .getBytes(StandardCharsets.UTF_8);
        for (int first = 1; first < file.length; first++) {
            Agreement.splitsWithLines(file, 1 + first % 9, 0, first);
            for (int second = first + 1; second < Math.min(file.length, first + 4); second++) {
                Agreement.splitsWithLines(file, file.length, 0, first, second);
            }
        }
    }

    @Test
    void splitsOfDamagedFilesGiveTheRecordsOfTheirLines() throws IOException {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 2000; i++) {
            byte[] file = damage(String.join(i % 2 == 0 ? "\n" : "\r\n", USUAL), random);
            Agreement.splitsWithLines(file, random.nextInt(1, 400), 0, random.nextInt(1, file.length));
        }
    }

    private static byte[] damage(String text, SplittableRandom random) {
        StringBuilder bytes =
                new StringBuilder(new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
        for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
            int at = random.nextInt(bytes.length());
            char piece = PIECES.charAt(random.nextInt(PIECES.length()));
            switch (random.nextInt(3)) {
                case 0 -> bytes.setCharAt(at, piece);
                case 1 -> bytes.insert(at, piece);
                default -> bytes.deleteCharAt(at);
            }
        }
        return bytes.toString().getBytes(StandardCharsets.ISO_8859_1);
    }
}
