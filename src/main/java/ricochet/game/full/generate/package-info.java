/** Makes positions of the full game to order, each from a seed of its own. No Spark. */
@NullMarked
package ricochet.game.full.generate;

import org.jspecify.annotations.NullMarked;
