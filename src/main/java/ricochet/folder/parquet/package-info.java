/** Writes rows as a Parquet file without Spark SQL. */
@NullMarked
package ricochet.folder.parquet;

import org.jspecify.annotations.NullMarked;
