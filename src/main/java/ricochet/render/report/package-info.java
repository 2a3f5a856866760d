/** The HTML page of {@code report}. No Spark. */
@NullMarked
package ricochet.render.report;

import org.jspecify.annotations.NullMarked;
