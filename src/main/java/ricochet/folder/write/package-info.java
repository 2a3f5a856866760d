/** The one way out: stages the files of a run, and swaps them into the output folder when all are whole. */
@NullMarked
package ricochet.folder.write;

import org.jspecify.annotations.NullMarked;
