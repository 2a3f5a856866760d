/** Reads the rows of Parquet files, tables and DataFrames as records, and any file of rows as a DataFrame. */
@NullMarked
package ricochet.read.table;

import org.jspecify.annotations.NullMarked;
