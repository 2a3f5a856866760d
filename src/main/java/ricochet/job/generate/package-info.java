/** {@code generate}: searches for boards in rounds until every quota is full, and writes a dataset, as it does for {@code curate}. */
@NullMarked
package ricochet.job.generate;

import org.jspecify.annotations.NullMarked;
