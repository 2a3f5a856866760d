package ricochet.folder.write;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.Iterator;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitterFactory;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.function.VoidFunction2;
import org.apache.spark.mapred.SparkHadoopMapRedUtil;
import ricochet.support.Failure;
import ricochet.support.spark.ShippedConfiguration;

/**
 * One Spark job that writes files into a new folder, through the committer that Hadoop has for its file system. Of all
 * attempts at a task, exactly one's files are kept. A committer may add to the files' names.
 */
final class CommittedJob implements Serializable {
    private final URI folder;
    private final ShippedConfiguration conf;
    private final String id = Long.toString(ThreadLocalRandom.current().nextLong(Long.MAX_VALUE));

    CommittedJob(Path folder, Configuration shared) {
        Configuration own = new Configuration(shared);
        // S3A's committers tell jobs apart by this.
        own.set("spark.sql.sources.writeJobUUID", UUID.randomUUID().toString());
        this.folder = folder.toUri();
        this.conf = new ShippedConfiguration(own);
    }

    /** The writer makes all the files of one task. */
    <T> void run(JavaRDD<T> items, VoidFunction2<Iterator<T>, FileSet> writer) throws IOException {
        TaskAttemptContext job = attempt(0, 0);
        PathOutputCommitter committer = PathOutputCommitterFactory.createCommitter(new Path(folder), job);
        committer.setupJob(job);
        try {
            items.foreachPartition(partition -> runTask(partition, writer));
            committer.commitJob(job);
        } catch (Exception | Error e) {
            IOUtils.closeQuietly(() -> committer.abortJob(job, JobStatus.State.FAILED), e::addSuppressed);
            throw e;
        }
    }

    private <T> void runTask(Iterator<T> items, VoidFunction2<Iterator<T>, FileSet> writer) throws Exception {
        TaskContext task = TaskContext.get();
        TaskAttemptContext attempt =
                attempt(task.partitionId(), (task.stageAttemptNumber() << 16) | task.attemptNumber());
        PathOutputCommitter committer = PathOutputCommitterFactory.createCommitter(new Path(folder), attempt);
        committer.setupTask(attempt);
        try {
            FileSet files = new FileSet(committer.getWorkPath(), attempt.getConfiguration(), task.partitionId());
            try (files) {
                writer.call(items, files);
            }
            task.taskMetrics().outputMetrics().setBytesWritten(files.bytes());
            task.taskMetrics().outputMetrics().setRecordsWritten(files.rows());
            SparkHadoopMapRedUtil.commitTask(committer, attempt, task.stageId(), task.partitionId());
        } catch (Exception | Error e) {
            IOUtils.closeQuietly(() -> committer.abortTask(attempt), e::addSuppressed);
            if (ExceptionUtils.indexOfType(e, OutOfMemoryError.class) >= 0) {
                // Spark would end the executor, and with it the driver in local mode.
                throw Failure.failed(Failure.OUT_OF_MEMORY);
            }
            throw e;
        }
    }

    private TaskAttemptContext attempt(int task, int attempt) {
        return new TaskAttemptContextImpl(conf.value(), new TaskAttemptID(id, 0, TaskType.MAP, task, attempt));
    }
}
