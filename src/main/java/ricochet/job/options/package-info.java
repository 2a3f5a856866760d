/** The options that several jobs take. Each is declared once, for the command line and the data source alike. */
@NullMarked
package ricochet.job.options;

import org.jspecify.annotations.NullMarked;
