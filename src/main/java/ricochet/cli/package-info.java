/** The command line, one class a command. Internal. */
@NullMarked
package ricochet.cli;

import org.jspecify.annotations.NullMarked;
