/** Draws a puzzle of any game as text, SVG or PNG. No Spark. */
@NullMarked
package ricochet.render.board;

import org.jspecify.annotations.NullMarked;
