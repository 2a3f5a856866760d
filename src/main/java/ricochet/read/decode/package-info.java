/** Turns the stored bytes of a file into UTF-8 text, whatever its compression and encoding. No Spark. */
@NullMarked
package ricochet.read.decode;

import org.jspecify.annotations.NullMarked;
