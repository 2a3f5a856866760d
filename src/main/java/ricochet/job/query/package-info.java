/** {@code query}: runs SQL over finished folders, and brings the rows to the driver as lines of text. */
@NullMarked
package ricochet.job.query;

import org.jspecify.annotations.NullMarked;
