/** The Spark jobs behind the commands. Internal. */
@NullMarked
package ricochet.job;

import org.jspecify.annotations.NullMarked;
