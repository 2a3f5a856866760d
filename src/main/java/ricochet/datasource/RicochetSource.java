package ricochet.datasource;

import java.io.IOException;
import java.util.Map;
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
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import ricochet.folder.write.Destination;
import ricochet.folder.write.OutputFolder;
import ricochet.job.solve.SolveJob;
import ricochet.job.solve.SolveSettings;
import ricochet.read.Input;
import ricochet.support.Failure;
import ricochet.support.spark.Scala;
import ricochet.support.storage.Storage;

/**
 * {@code format("ricochet")}: reading gives the rows of {@code results}, and writing a whole output folder. It speaks both
 * of Spark's interfaces, as only the newer is told of several paths, and only the older is handed a whole DataFrame.
 */
public final class RicochetSource
        implements DataSourceRegister, TableProvider, RelationProvider, CreatableRelationProvider {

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
        return new LazyTable(() -> ResultsRelation.open(new SourceCall(session, options)));
    }

    @Override
    public BaseRelation createRelation(SQLContext context, scala.collection.immutable.Map<String, String> options) {
        return ResultsRelation.open(new SourceCall(context.sparkSession(), Scala.toJava(options)));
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
        if (call.paths().size() != 1) {
            throw Failure.usage("give the output folder, as in save(\"out\")");
        }
        String folder = call.paths().get(0);
        boolean overwrite = Boolean.parseBoolean(call.take("overwrite")) || mode == SaveMode.Overwrite;
        SolveSettings settings = call.settings();
        Path path = Storage.path(folder, call.spark().hadoop());
        if ((mode == SaveMode.Ignore || mode == SaveMode.Append)
                && OutputFolder.isFinished(path, call.spark().hadoop())) {
            if (mode == SaveMode.Ignore) {
                return;
            }
            throw Failure.usage("an output folder is one run's, so nothing can be appended to " + Storage.display(path)
                    + "; write each run to a folder of its own, such as out/dt=2026-12-01, and query them together");
        }
        new SolveJob(new Input.DataFrame("the DataFrame", frame), settings, new Destination(folder, overwrite))
                .run(call.spark());
        // Spark may have cached the listing of the files that were replaced.
        frame.sparkSession().catalog().refreshByPath(path.toString());
    }
}
