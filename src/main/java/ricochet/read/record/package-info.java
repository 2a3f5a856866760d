/** A record as it was written, the options that say where its fields are, and the iterator that every source gives. */
@NullMarked
package ricochet.read.record;

import org.jspecify.annotations.NullMarked;
