/** A reader for each text format: JSON Lines, JSON, CSV and drawn boards. No Spark. */
@NullMarked
package ricochet.read.format;

import org.jspecify.annotations.NullMarked;
