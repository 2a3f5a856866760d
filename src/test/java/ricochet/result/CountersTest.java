package ricochet.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CountersTest {
    @Test
    void mergedCountersAgreeWithAMap() {
        SplittableRandom random = new SplittableRandom(1);
        SortedMap<Long, long[]> expected = new TreeMap<>();
        Counters one = new Counters(3);
        Counters other = new Counters(3);
        for (int i = 0; i < 20_000; i++) {
            long key = random.nextLong(1, 100) << random.nextInt(40);
            int counter = random.nextInt(3);
            (random.nextBoolean() ? one : other).add(key, counter, i);
            expected.computeIfAbsent(key, unused -> new long[3])[counter] += i;
        }

        one.addAll(other);

        assertThat(one.keys().boxed().toList())
                .isEqualTo(expected.keySet().stream().toList());
        expected.forEach((key, counts) -> assertThat(new long[] {one.get(key, 0), one.get(key, 1), one.get(key, 2)})
                .isEqualTo(counts));
        assertThat(one.sum(0) + one.sum(1) + one.sum(2)).isEqualTo(20_000L * 19_999 / 2);
        assertThat(one.get(101, 0)).isZero();
    }
}
