/**
 * The full game of several robots and walls: how it reads a record, its columns, its wording and its drawing. No
 * Spark.
 */
@NullMarked
package ricochet.game.full;

import org.jspecify.annotations.NullMarked;
