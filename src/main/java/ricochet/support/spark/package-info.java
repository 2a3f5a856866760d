/** The Spark that a job is handed, its progress, and the calls that differ between Spark 3.5 and 4. */
@NullMarked
package ricochet.support.spark;

import org.jspecify.annotations.NullMarked;
