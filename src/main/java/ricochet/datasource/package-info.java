/** {@code format("ricochet")}, which calls the jobs from the caller's own Spark session. */
@NullMarked
package ricochet.datasource;

import org.jspecify.annotations.NullMarked;
