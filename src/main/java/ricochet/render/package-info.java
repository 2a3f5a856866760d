/** Draws boards, tables and the report for people. Internal; no Spark. */
@NullMarked
package ricochet.render;

import org.jspecify.annotations.NullMarked;
