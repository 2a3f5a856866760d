package ricochet.output;

import java.io.IOException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.spark.api.java.JavaRDD;
import ricochet.output.TaskOutputFormat.Work;
import ricochet.parquet.TableWriter;
import ricochet.schema.Reject;
import ricochet.schema.Statistics;
import ricochet.schema.Table;
import ricochet.schema.Tally;
import scala.Tuple2;

/** The folder where a run builds its output before that replaces the earlier one. */
public final class Staging {
    /** The work of one task: it writes files, and reports what it wrote. */
    @FunctionalInterface
    public interface Task<T, R> extends Serializable {
        R run(Iterator<T> items, FileSet files) throws IOException;
    }

    private final Path path;
    private final Configuration conf;

    Staging(Path path, Configuration conf) {
        this.path = path;
        this.conf = conf;
    }

    public Path path() {
        return path;
    }

    /** Runs one Spark job with a task for each partition, commits its files, and gives the merged reports. */
    public <T, R extends Serializable> R write(JavaRDD<T> items, Task<T, R> task, Merged.Merge<R> merge)
            throws IOException {
        Merged<R> reports = new Merged<>(merge);
        items.context().register(reports);
        Job job = Job.getInstance(conf);
        job.setOutputFormatClass(TaskOutputFormat.class);
        job.setOutputKeyClass(NullWritable.class);
        job.setOutputValueClass(Work.class);
        FileOutputFormat.setOutputPath(job, path);
        items.mapPartitionsToPair(partition -> {
                    Work work = files -> reports.add(task.run(partition, files));
                    return List.of(new Tuple2<>(NullWritable.get(), work)).iterator();
                })
                .saveAsNewAPIHadoopDataset(job.getConfiguration());
        return reports.result();
    }

    /** Writes files from the driver. */
    public void write(Work work) throws IOException {
        try (FileSet files = new FileSet(path, conf, 0)) {
            work.writeTo(files);
            files.finish();
        }
    }

    /** A table with no rows still has a file, which holds its schema. */
    public void writeNoRejects() throws IOException {
        write(files -> files.table(Table.REJECTS.folder(), Reject.COLUMNS));
    }

    public void writeStatistics(Tally tally) throws IOException {
        for (Statistics.Contents<?> contents : Statistics.of(tally)) {
            write(files -> writeTable(files, contents));
        }
    }

    private static <T> void writeTable(FileSet files, Statistics.Contents<T> contents) throws IOException {
        TableWriter<T> table = files.table(contents.table().folder(), contents.columns());
        for (T row : contents.rows()) {
            table.write(row);
        }
    }
}
