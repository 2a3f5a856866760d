/** The puzzle: boards, their solutions and their difficulty. Public, and needs only the JDK. */
@NullMarked
package ricochet.core;

import org.jspecify.annotations.NullMarked;
