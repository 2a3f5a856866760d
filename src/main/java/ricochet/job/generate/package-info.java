/** {@code generate}: searches for boards in rounds until every quota is full, and writes them as a folder. */
@NullMarked
package ricochet.job.generate;

import org.jspecify.annotations.NullMarked;
