/** Makes boards to order, each from a seed of its own. Internal; no Spark. */
@NullMarked
package ricochet.generate;

import org.jspecify.annotations.NullMarked;
