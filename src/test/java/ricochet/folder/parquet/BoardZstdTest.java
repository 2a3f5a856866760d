package ricochet.folder.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoardZstdTest {
    private final BoardZstd zstd = new BoardZstd();
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void twoIndependentDecodersReadEverySizeAndEveryByte() {
        IntStream aroundBlocks =
                IntStream.rangeClosed(-2, 260).flatMap(i -> IntStream.of((128 << 10) + i, (256 << 10) - i));
        IntStream.concat(IntStream.range(1, 1500), aroundBlocks).forEach(size -> {
            byte[] page = page(size, new double[] {0, 0.02, 0.6, 1}[random.nextInt(4)]);
            byte[] frame = zstd.compress(page, size);

            byte[] byJava = new byte[size];
            new ZstdDecompressor().decompress(frame, 0, frame.length, byJava, 0, size);
            assertThat(byJava).isEqualTo(page);
            assertThat(Zstd.decompress(frame, size)).isEqualTo(page);
        });
    }

    @Test
    void isNoLargerThanTheLibraryOnBoards() {
        byte[] page = page(200_000, 0);

        assertThat(zstd.compress(page, page.length).length).isLessThan(Zstd.compress(page, 1).length);
    }

    private byte[] page(int size, double noise) {
        byte[] page = new byte[size];
        for (int i = 0; i < size; i++) {
            int cell = i % 101 == 0 ? '\n' : random.nextDouble() < 0.2 ? 'D' : '.';
            page[i] = (byte) (random.nextDouble() < noise ? random.nextInt(256) : cell);
        }
        return page;
    }
}
