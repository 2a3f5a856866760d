/** Text for people: tables, CSV cells, the summary of a run, and templates. No Spark. */
@NullMarked
package ricochet.render;

import org.jspecify.annotations.NullMarked;
