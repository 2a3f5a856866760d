/** Finds the input files and cuts them into tasks. Internal. */
@NullMarked
package ricochet.source;

import org.jspecify.annotations.NullMarked;
