/** {@code curate}: chooses a dataset from the boards of finished folders. */
@NullMarked
package ricochet.job.curate;

import org.jspecify.annotations.NullMarked;
