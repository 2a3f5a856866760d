/** The SQL functions. Only the catalog is public. */
@NullMarked
package ricochet.sql;

import org.jspecify.annotations.NullMarked;
