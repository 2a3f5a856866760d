/** The columns of every table, and the statistics that fill them. Internal. */
@NullMarked
package ricochet.schema;

import org.jspecify.annotations.NullMarked;
