/** Turns the bytes of a file into records, each a board or the reason it is none. Internal; no Spark. */
@NullMarked
package ricochet.input;

import org.jspecify.annotations.NullMarked;
