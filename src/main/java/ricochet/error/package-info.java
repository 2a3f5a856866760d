/** Failures that end a command with a message and an exit code. Internal. */
@NullMarked
package ricochet.error;

import org.jspecify.annotations.NullMarked;
