/** Reads a finished folder with Spark SQL, for query, report and show. Internal. */
@NullMarked
package ricochet.query;

import org.jspecify.annotations.NullMarked;
