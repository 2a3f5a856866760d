/** The command line: one class for each command, which parses its options and calls a job. */
@NullMarked
package ricochet.cli;

import org.jspecify.annotations.NullMarked;
