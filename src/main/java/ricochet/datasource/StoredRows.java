package ricochet.datasource;

import static org.apache.spark.sql.functions.col;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.sources.And;
import org.apache.spark.sql.sources.EqualTo;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.GreaterThan;
import org.apache.spark.sql.sources.GreaterThanOrEqual;
import org.apache.spark.sql.sources.In;
import org.apache.spark.sql.sources.LessThan;
import org.apache.spark.sql.sources.LessThanOrEqual;
import org.apache.spark.sql.sources.Not;
import org.apache.spark.sql.sources.Or;
import org.apache.spark.sql.sources.StringStartsWith;
import org.apache.spark.sql.types.AtomicType;
import org.apache.spark.sql.types.StructType;
import ricochet.datasource.SourceRelation.RowSource;
import ricochet.folder.FolderSet;
import ricochet.folder.open.FolderTables;
import ricochet.support.Failure;
import ricochet.support.spark.DataFrames;
import ricochet.support.spark.Spark;

/** A view of {@code query} over one output folder or many. Nothing is solved. */
final class StoredRows implements RowSource {
    private final Spark spark;
    private final String path;
    private final String view;
    private final boolean skipUnfinished;
    private final StructType schema;

    StoredRows(SourceCall call, String view) throws IOException {
        if (call.paths().size() != 1) {
            throw Failure.usage(
                    "the option 'view' takes one path: an output folder, a glob of them, or a folder above them");
        }
        this.spark = call.spark();
        this.path = call.paths().get(0);
        this.view = view;
        this.skipUnfinished = call.takeSwitch("skipUnfinished");
        call.requireNoOtherOptions("the option 'view' reads stored rows, so only 'skipUnfinished' goes with it");
        this.schema = rows().schema().asNullable();
    }

    private Dataset<Row> rows() throws IOException {
        return new FolderTables(spark, FolderSet.find(path, spark, skipUnfinished)).view(view);
    }

    @Override
    public StructType schema() {
        return schema;
    }

    @Override
    public String[] inputFiles() {
        return Uncheck.get(this::rows).inputFiles();
    }

    @Override
    public RDD<InternalRow> scan(StructType columns, Filter[] filters) throws IOException {
        Dataset<Row> rows = rows();
        for (Filter filter : filters) {
            // The value in a filter on an array or a struct can't be turned back into a literal.
            if (Arrays.stream(filter.references()).allMatch(this::isFlatColumn)) {
                rows = condition(filter).map(rows::where).orElse(rows);
            }
        }
        rows = rows.select(Arrays.stream(columns.fieldNames())
                .map(name -> col(DataFrames.quote(name)))
                .toArray(Column[]::new));
        if (!rows.schema().catalogString().equals(columns.catalogString())) {
            throw Failure.failed(
                    "the columns of " + path + " were " + columns.catalogString() + ", but new folders make them "
                            + rows.schema().catalogString() + "; refresh the table, or load the path again");
        }
        return rows.queryExecution().toRdd();
    }

    private boolean isFlatColumn(String name) {
        return Arrays.stream(schema.fields())
                .anyMatch(field -> name.equals(QuotingUtils.quoteIfNeeded(field.name()))
                        && field.dataType() instanceof AtomicType);
    }

    /** The filters by which Spark can skip a folder or a row group. Any other is left to the caller's query. */
    private static Optional<Column> condition(Filter filter) {
        if (filter instanceof And and) {
            return condition(and.left()).flatMap(left -> condition(and.right()).map(left::and));
        } else if (filter instanceof Or or) {
            return condition(or.left()).flatMap(left -> condition(or.right()).map(left::or));
        } else if (filter instanceof Not not) {
            return condition(not.child()).map(functions::not);
        } else if (filter instanceof EqualTo is) {
            return Optional.of(col(is.attribute()).equalTo(is.value()));
        } else if (filter instanceof In is) {
            return Optional.of(col(is.attribute()).isin(is.values()));
        } else if (filter instanceof LessThan is) {
            return Optional.of(col(is.attribute()).lt(is.value()));
        } else if (filter instanceof LessThanOrEqual is) {
            return Optional.of(col(is.attribute()).leq(is.value()));
        } else if (filter instanceof GreaterThan is) {
            return Optional.of(col(is.attribute()).gt(is.value()));
        } else if (filter instanceof GreaterThanOrEqual is) {
            return Optional.of(col(is.attribute()).geq(is.value()));
        } else if (filter instanceof StringStartsWith is) {
            return Optional.of(col(is.attribute()).startsWith(is.value()));
        }
        return Optional.empty();
    }
}
