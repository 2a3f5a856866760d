package ricochet.datasource;

import java.io.IOException;
import java.util.Arrays;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.FileRelation;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.PrunedFilteredScan;
import org.apache.spark.sql.sources.TableScan;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.support.Failure;

/**
 * Some columns of a {@link RowSource}, as a relation of Spark's older interface.
 *
 * <p>The columns are fixed when the relation is made, but each query lists the files again. Spark passes
 * {@code REFRESH TABLE} on to its own file sources only, so a view would otherwise never see a new file.
 */
final class SourceRelation extends BaseRelation implements TableScan, PrunedFilteredScan, FileRelation {
    private final SQLContext context;
    private final RowSource source;
    private final StructType schema;
    private final Filter[] filters;

    private SourceRelation(SQLContext context, RowSource source, StructType schema, Filter[] filters) {
        this.context = context;
        this.source = source;
        this.schema = schema;
        this.filters = filters;
    }

    static SourceRelation open(SourceCall call) {
        try {
            String view = call.take("view");
            RowSource source = view == null ? new SolvedRows(call) : new StoredRows(call, view);
            return new SourceRelation(call.spark().session().sqlContext(), source, source.schema(), new Filter[0]);
        } catch (IOException e) {
            throw Failure.of(e);
        }
    }

    SourceRelation only(String[] columns) {
        StructField[] fields = Arrays.stream(columns).map(schema::apply).toArray(StructField[]::new);
        return new SourceRelation(context, source, new StructType(fields), filters);
    }

    SourceRelation where(Filter[] pushed) {
        return new SourceRelation(context, source, schema, pushed);
    }

    @Override
    public SQLContext sqlContext() {
        return context;
    }

    @Override
    public String[] inputFiles() {
        return source.inputFiles();
    }

    @Override
    public StructType schema() {
        return schema;
    }

    /** Tells Spark that the rows are its internal ones. */
    @Override
    public boolean needConversion() {
        return false;
    }

    @Override
    public RDD<Row> buildScan(String[] columns, Filter[] pushed) {
        return only(columns).where(pushed).buildScan();
    }

    @Override
    @SuppressWarnings("unchecked")
    public RDD<Row> buildScan() {
        try {
            return (RDD<Row>) (RDD<?>) source.scan(schema, filters);
        } catch (IOException e) {
            throw Failure.of(e);
        }
    }

    /** The rows that a read of the data source gives. Each scan lists its files again. */
    interface RowSource {
        StructType schema();

        String[] inputFiles();

        /** These columns of at least the rows that pass the filters. Spark applies the filters again. */
        RDD<InternalRow> scan(StructType columns, Filter[] filters) throws IOException;
    }
}
