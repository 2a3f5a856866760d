package ricochet.folder.write;

import java.io.IOException;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.spark.sql.execution.datasources.OutputWriter;
import org.apache.spark.sql.execution.datasources.OutputWriterFactory;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DatetimeType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.folder.parquet.Compressor;
import ricochet.support.Failure;
import ricochet.support.spark.InternalRows;
import ricochet.support.spark.Scala;
import ricochet.support.spark.ShippedConfiguration;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** Spark's own Parquet writer, for tables with types that ours lacks. Made on the driver, and used by the tasks. */
public final class SparkParquet implements Serializable {
    private static final String TIMESTAMPS = "spark.sql.parquet.outputTimestampType";
    private static final String MICROS = "TIMESTAMP_MICROS";
    private static final String DATE_REBASE = "spark.sql.parquet.datetimeRebaseModeInWrite";
    private static final String NO_REBASE = "CORRECTED";

    private final StructType schema;
    private final OutputWriterFactory factory;
    private final ShippedConfiguration conf;

    /** Whether our own writer lacks one of the types, or the user has asked for an older way to store times. */
    static boolean isNeeded(StructType schema, Configuration conf) {
        boolean usualTimes = conf.get(TIMESTAMPS, MICROS).equalsIgnoreCase(MICROS)
                && conf.get(DATE_REBASE, NO_REBASE).equalsIgnoreCase(NO_REBASE);
        return Arrays.stream(schema.fields())
                .map(StructField::dataType)
                .anyMatch(type ->
                        InternalRows.columnType(type).isEmpty() || (type instanceof DatetimeType && !usualTimes));
    }

    public SparkParquet(Spark spark, StructType schema) throws IOException {
        Job job = Job.getInstance(spark.hadoop());
        ParquetFileFormat format = new ParquetFileFormat();
        for (StructField field : schema.fields()) {
            if (!format.supportDataType(field.dataType())) {
                throw Failure.usage("the kept column '" + field.name() + "' is of type "
                        + field.dataType().sql() + ", which Parquet can't hold; keep it as text with --keep-as '"
                        + field.name() + " STRING'");
            }
        }
        this.schema = schema;
        this.factory = format.prepareWrite(spark.session(), job, Scala.noOptions(), schema);
        Configuration settings = job.getConfiguration();
        settings.set("parquet.compression", Compressor.codec(settings).name());
        // Spark's default, INT96, is deprecated by Parquet.
        settings.set(TIMESTAMPS, spark.hadoop().get(TIMESTAMPS, MICROS));
        // One row can be megabytes, and by default the sizes are checked only after a hundred.
        settings.setIfUnset("parquet.page.size.row.check.min", "1");
        settings.setIfUnset("parquet.page.size.row.check.max", "16");
        settings.setIfUnset("parquet.block.size", Integer.toString(32 << 20));
        Storage.RAW_LOCAL_FILES.forEach(settings::set);
        this.conf = new ShippedConfiguration(settings);
    }

    OutputWriter open(Path file) {
        // Spark 3.5 reads these from the thread's settings, and by default refuses very old dates. Spark 4 writes them.
        SQLConf settings = new SQLConf();
        for (String name : List.of(DATE_REBASE, "spark.sql.parquet.int96RebaseModeInWrite")) {
            settings.setConfString(name, conf.value().get(name, NO_REBASE));
        }
        TaskAttemptContextImpl attempt = new TaskAttemptContextImpl(conf.value(), new TaskAttemptID());
        return SQLConf.withExistingConf(settings, () -> factory.newInstance(file.toString(), schema, attempt));
    }
}
