/** The HTML page of {@code play}, on which levels are played and picked. No Spark. */
@NullMarked
package ricochet.render.play;

import org.jspecify.annotations.NullMarked;
