/**
 * The seam between the games. {@code Game} holds all that differs between them, and {@code Games} finds one by its
 * name.
 */
@NullMarked
package ricochet.game;

import org.jspecify.annotations.NullMarked;
