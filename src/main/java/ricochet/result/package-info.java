/**
 * What solving a record gives, the columns that it fills, and the counts from which all statistics follow. No Spark.
 */
@NullMarked
package ricochet.result;

import org.jspecify.annotations.NullMarked;
