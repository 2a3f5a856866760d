/** {@code format("ricochet")}, a thin door to the solve job from the caller's own Spark session. */
@NullMarked
package ricochet.datasource;

import org.jspecify.annotations.NullMarked;
