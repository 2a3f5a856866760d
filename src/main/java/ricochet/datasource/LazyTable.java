package ricochet.datasource;

import java.util.Set;
import java.util.function.Supplier;
import org.apache.spark.sql.SQLContext;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.read.SupportsPushDownFilters;
import org.apache.spark.sql.connector.read.SupportsPushDownRequiredColumns;
import org.apache.spark.sql.connector.read.V1Scan;
import org.apache.spark.sql.execution.FileRelation;
import org.apache.spark.sql.sources.BaseRelation;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.sources.TableScan;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;
import org.jspecify.annotations.Nullable;

/**
 * A {@link SourceRelation} as a table of Spark's newer interface. Spark asks for one before a write too, when the path is the output,
 * so the input is not opened until Spark wants to read it.
 */
final class LazyTable implements SupportsRead, FileRelation {
    private final Supplier<SourceRelation> opening;
    private @Nullable SourceRelation opened;

    LazyTable(Supplier<SourceRelation> opening) {
        this.opening = opening;
    }

    private synchronized SourceRelation relation() {
        if (opened == null) {
            opened = opening.get();
        }
        return opened;
    }

    @Override
    public String name() {
        return "ricochet";
    }

    @Override
    @SuppressWarnings("deprecation") // Spark 3.5 needs it.
    public StructType schema() {
        return relation().schema();
    }

    @Override
    public String[] inputFiles() {
        return relation().inputFiles();
    }

    @Override
    public Set<TableCapability> capabilities() {
        return Set.of(TableCapability.BATCH_READ);
    }

    @Override
    public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
        return new PrunedRows(relation());
    }

    private static final class PrunedRows implements SupportsPushDownRequiredColumns, SupportsPushDownFilters, V1Scan {
        private SourceRelation relation;

        PrunedRows(SourceRelation relation) {
            this.relation = relation;
        }

        @Override
        public void pruneColumns(StructType required) {
            relation = relation.only(required.fieldNames());
        }

        @Override
        public Filter[] pushFilters(Filter[] filters) {
            relation = relation.where(filters);
            return filters;
        }

        /** None, since a source may leave any of them to Spark. */
        @Override
        public Filter[] pushedFilters() {
            return new Filter[0];
        }

        @Override
        public Scan build() {
            return this;
        }

        @Override
        public StructType readSchema() {
            return relation.schema();
        }

        @Override
        @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
        public <T extends BaseRelation & TableScan> T toV1TableScan(SQLContext context) {
            return (T) relation;
        }
    }
}
