package ricochet.read.format;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Run by {@code JAZZER_FUZZ=1 mvn test -Pfuzz -Dtest=ReaderFuzzTest}. What it finds goes into the other tests. */
@Tag("fuzz")
class ReaderFuzzTest {
    static Stream<Arguments> seeds() {
        return Stream.concat(AgreementTest.USUAL.stream(), Stream.of(String.join("\r\n", AgreementTest.USUAL)))
                .map(line -> Arguments.of((Object) line.getBytes(StandardCharsets.UTF_8)));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "3m")
    void readersAgree(byte[] bytes) throws IOException {
        if (bytes == null || bytes.length < 2) {
            return;
        }
        Agreement.scannerWithJackson(bytes);
        int choice = Math.abs(Arrays.hashCode(bytes) / 2);
        Agreement.splitsWithLines(bytes, 1 + choice % 64, 0, 1 + choice % (bytes.length - 1));
    }
}
