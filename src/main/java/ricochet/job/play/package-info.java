/** The {@code play} job: picks the easiest boards of a folder or a file, and puts them on a page. */
@NullMarked
package ricochet.job.play;

import org.jspecify.annotations.NullMarked;
