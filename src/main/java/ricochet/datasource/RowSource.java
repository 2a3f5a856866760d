package ricochet.datasource;

import java.io.IOException;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.sources.Filter;
import org.apache.spark.sql.types.StructType;

/** The rows that a read of the data source gives. Each scan lists its files again. */
interface RowSource {
    StructType schema();

    String[] inputFiles();

    /** These columns of at least the rows that pass the filters. Spark applies the filters again. */
    RDD<InternalRow> scan(StructType columns, Filter[] filters) throws IOException;
}
