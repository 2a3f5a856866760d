package ricochet.read.table;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.catalog.HiveTableRelation;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.execution.FileRelation;
import org.apache.spark.sql.execution.columnar.InMemoryRelation;
import org.apache.spark.sql.execution.datasources.LogicalRelation;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2Relation;
import org.apache.spark.sql.execution.datasources.v2.DataSourceV2ScanRelation;
import org.apache.spark.sql.execution.datasources.v2.FileTable;
import ricochet.support.spark.Scala;

/**
 * Finds the files that a DataFrame reads, as far as its sources name them. Spark's own {@code inputFiles} misses those
 * of subqueries, of cached data, and of Ricochet's data source.
 */
public final class PlanFiles {
    private final List<Path> files = new ArrayList<>();

    private PlanFiles() {}

    public static List<Path> of(Dataset<Row> rows) {
        PlanFiles found = new PlanFiles();
        found.addPlan(rows.queryExecution().optimizedPlan());
        return found.files;
    }

    private void addPlan(LogicalPlan plan) {
        plan.transformWithSubqueries(Scala.visitor(this::addSource));
    }

    /** Takes a node of a plan, or the relation or table behind one. */
    private void addSource(Object source) {
        if (source instanceof FileRelation relation) {
            add(relation.inputFiles());
        } else if (source instanceof FileTable table) {
            add(table.fileIndex().inputFiles());
        } else if (source instanceof HiveTableRelation hive
                && hive.tableMeta().storage().locationUri().isDefined()) {
            add(hive.tableMeta().location().toString());
        } else if (source instanceof LogicalRelation node) {
            addSource(node.relation());
        } else if (source instanceof DataSourceV2Relation node) {
            addSource(node.table());
        } else if (source instanceof DataSourceV2ScanRelation scan) {
            addSource(scan.relation());
        } else if (source instanceof InMemoryRelation cached) {
            addPlan(cached.cacheBuilder().logicalPlan());
        }
    }

    /** Spark's sources give URIs. Others, such as Delta, give paths that are not percent-encoded. */
    private void add(String... names) {
        for (String name : names) {
            try {
                files.add(new Path(new URI(name)));
            } catch (URISyntaxException notEncoded) {
                files.add(new Path(name));
            }
        }
    }
}
