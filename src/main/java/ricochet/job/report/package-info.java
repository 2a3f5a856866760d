/** {@code report}: gathers the statistics of finished folders and a few of their boards for one page. */
@NullMarked
package ricochet.job.report;

import org.jspecify.annotations.NullMarked;
