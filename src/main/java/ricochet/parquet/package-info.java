/** Writes Parquet column by column, past the row writers of Spark and parquet-java. Internal. */
@NullMarked
package ricochet.parquet;

import org.jspecify.annotations.NullMarked;
