/** {@code solve}: reads records, solves each, and writes the results as a folder. */
@NullMarked
package ricochet.job.solve;

import org.jspecify.annotations.NullMarked;
