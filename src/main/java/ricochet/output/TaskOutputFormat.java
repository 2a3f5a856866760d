package ricochet.output;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import ricochet.error.Failure;

/**
 * Runs a task's work in the folder that the committer gives its attempt. Through this, Spark's commit protocol covers
 * files that we write ourselves: of all attempts at a task, exactly one's files are kept.
 */
public final class TaskOutputFormat extends FileOutputFormat<NullWritable, TaskOutputFormat.Work> {
    /** Everything that one task writes. */
    @FunctionalInterface
    public interface Work {
        void writeTo(FileSet files) throws IOException;
    }

    /** Several jobs commit into one staging folder, so it may exist. */
    @Override
    public void checkOutputSpecs(JobContext job) {}

    @Override
    public RecordWriter<NullWritable, Work> getRecordWriter(TaskAttemptContext attempt) throws IOException {
        Path folder = ((PathOutputCommitter) getOutputCommitter(attempt)).getWorkPath();
        int part = attempt.getTaskAttemptID().getTaskID().getId();
        return new RecordWriter<>() {
            @Override
            public void write(NullWritable key, Work work) throws IOException {
                try (FileSet files = new FileSet(folder, attempt.getConfiguration(), part)) {
                    work.writeTo(files);
                    files.finish();
                } catch (OutOfMemoryError e) {
                    // Spark would end the process, and in local mode without a word.
                    throw Failure.failed(Failure.OUT_OF_MEMORY);
                }
            }

            @Override
            public void close(TaskAttemptContext context) {}
        };
    }
}
