package ricochet.read.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import ricochet.read.record.Format;

class TaskPlanTest {
    @ParameterizedTest
    @CsvSource({
        "1000 1001 1002 1003, 2 2",
        "1003 1002 1001 1000, 2 2",
        "3000 1000 1000 1000, 1 3",
        "1000 1000 1000 3000, 3 1"
    })
    void filesThatCannotBeSplitAreSharedEvenlyBetweenTwoCores(String kilobytes, String filesOfTasks)
            throws IOException {
        List<FileStatus> files = Stream.of(kilobytes.split(" "))
                .map(size -> new FileStatus(
                        Long.parseLong(size) << 10, false, 1, 1 << 20, 0, new Path("file:/" + size + ".gz")))
                .toList();

        TaskPlan plan = TaskPlan.of(files, Format.AUTO, new Configuration(), 2);

        assertThat(plan.tasks())
                .map(task -> Integer.toString(task.splits().size()))
                .containsExactly(filesOfTasks.split(" "));
    }
}
