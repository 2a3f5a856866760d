/** The game of one robot: how it reads a record, its columns, its wording and its drawing. No Spark. */
@NullMarked
package ricochet.game.solo;

import org.jspecify.annotations.NullMarked;
