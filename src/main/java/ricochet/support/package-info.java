/** What any part may need: failures with their exit codes, and numbers and text made safe for people to read. */
@NullMarked
package ricochet.support;

import org.jspecify.annotations.NullMarked;
