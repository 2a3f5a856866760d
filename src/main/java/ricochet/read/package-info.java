/** The one way in: an {@code Input} of paths, a table or a DataFrame opens into records that know no game. */
@NullMarked
package ricochet.read;

import org.jspecify.annotations.NullMarked;
