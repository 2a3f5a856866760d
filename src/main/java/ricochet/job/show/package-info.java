/** Finds the boards that {@code show}, {@code play} and {@code report} draw, in finished folders or in a file. */
@NullMarked
package ricochet.job.show;

import org.jspecify.annotations.NullMarked;
