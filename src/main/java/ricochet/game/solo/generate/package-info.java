/** Makes boards of one robot to order, each from a seed of its own. No Spark. */
@NullMarked
package ricochet.game.solo.generate;

import org.jspecify.annotations.NullMarked;
