/** The command line, a thin door to the jobs: one class for each command. */
@NullMarked
package ricochet.cli;

import org.jspecify.annotations.NullMarked;
