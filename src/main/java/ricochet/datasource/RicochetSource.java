package ricochet.datasource;

import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.SaveMode;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.connector.catalog.Table;
import org.apache.spark.sql.connector.catalog.TableProvider;
import org.apache.spark.sql.connector.expressions.Transform;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.CreatableRelationProvider;
import org.apache.spark.sql.sources.DataSourceRegister;
import org.apache.spark.sql.sources.RelationProvider;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import ricochet.folder.FolderLayout;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.job.solve.SolveJob;
import ricochet.job.solve.SolveSettings;
import ricochet.read.Input;
import ricochet.support.Failure;
import ricochet.support.spark.Scala;
import ricochet.support.spark.Sessions;
import ricochet.support.storage.Storage;

/**
 * {@code format("ricochet")}: reading solves an input or gives a stored view, and writing a whole output folder. It implements both
 * of Spark's interfaces for sources, since only the newer is told of several paths, and only the older is handed a whole DataFrame.
 */
public final class RicochetSource
        implements DataSourceRegister, TableProvider, RelationProvider, CreatableRelationProvider {
    /** The option in which Spark passes the columns of {@code partitionBy}. */
    private static final String PARTITION_BY = "__partition_columns";

    @Override
    public String shortName() {
        return "ricochet";
    }

    /** Spark asks this before a write too, when the path is no input. It takes the real schema from the table. */
    @Override
    public StructType inferSchema(CaseInsensitiveStringMap options) {
        return new StructType();
    }

    @Override
    public Table getTable(StructType schema, Transform[] partitioning, Map<String, String> options) {
        SparkSession session = SparkSession.active();
        return new LazyTable(() -> SourceRelation.open(new SourceCall(session, options)));
    }

    @Override
    public BaseRelation createRelation(SQLContext context, scala.collection.immutable.Map<String, String> options) {
        return SourceRelation.open(new SourceCall(context.sparkSession(), Scala.toJava(options)));
    }

    /** Spark 4 asks this of every column before a write, although only the kept ones are written. */
    @Override
    public boolean supportsDataType(DataType type) {
        return true;
    }

    @Override
    public BaseRelation createRelation(
            SQLContext context,
            SaveMode mode,
            scala.collection.immutable.Map<String, String> options,
            Dataset<Row> frame) {
        try {
            write(new SourceCall(frame.sparkSession(), Scala.toJava(options)), mode, frame);
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.of(e);
        }
        return new BaseRelation() {
            @Override
            public SQLContext sqlContext() {
                return context;
            }

            @Override
            public StructType schema() {
                return frame.schema();
            }
        };
    }

    private static void write(SourceCall call, SaveMode mode, Dataset<Row> frame) throws IOException {
        Failure.require(call.paths().size() == 1, "give the output folder, as in save(\"out\")");
        if (call.take(PARTITION_BY) != null) {
            throw Failure.usage(
                    "partitionBy can't be used, since an output folder has a fixed layout; write each part to"
                            + " a folder of its own, such as out/dt=2026-12-01, or keep the column with the option 'keep'");
        }
        String folder = call.paths().get(0);
        boolean overwrite = call.takeSwitch("overwrite") || mode == SaveMode.Overwrite;
        SolveSettings settings = call.settings();
        Path path = Storage.path(folder, call.spark().hadoop());
        Configuration conf = call.spark().hadoop();
        if (mode == SaveMode.Ignore && (OutputFolder.isFinished(path, conf) || holdsOtherData(path, conf))) {
            Sessions.reportEnd(frame.queryExecution());
            return;
        }
        if (mode == SaveMode.Append && OutputFolder.isFinished(path, conf)) {
            throw Failure.usage("an output folder is one run's, so nothing can be appended to " + Storage.display(path)
                    + "; write each run to a folder of its own, such as out/dt=2026-12-01, and query them together");
        }
        try (Closeable step = call.spark().describe("ricochet solve " + Storage.display(path))) {
            Input input = new Input.Rows("the DataFrame", "the DataFrame", session -> frame);
            new SolveJob(input, settings, new Destination(folder, overwrite), /* earlierRecords= */ 0)
                    .run(call.spark());
        }
        // Spark may have cached the listing of the files that were replaced.
        frame.sparkSession().catalog().refreshByPath(path.toString());
    }

    /** An unfinished folder of ours is not such data: ignoring it would pass it off as a result. */
    private static boolean holdsOtherData(Path path, Configuration conf) throws IOException {
        FileSystem storage = Storage.fileSystem(path, conf);
        return storage.exists(path)
                && storage.listStatus(path).length > 0
                && !storage.exists(new Path(path, FolderLayout.MARKER));
    }
}
