/** What the generators of all games share: the request, its quotas, seeded dice and the limit on effort. No Spark. */
@NullMarked
package ricochet.game.generate;

import org.jspecify.annotations.NullMarked;
