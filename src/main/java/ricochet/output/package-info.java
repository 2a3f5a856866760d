/** The output folder: staging, committing, Parquet files and the manifest. Internal. */
@NullMarked
package ricochet.output;

import org.jspecify.annotations.NullMarked;
