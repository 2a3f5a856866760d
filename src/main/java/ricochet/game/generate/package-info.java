/** What the generators of all games share: the request, its quotas, seeded random numbers and the budget of work. No Spark. */
@NullMarked
package ricochet.game.generate;

import org.jspecify.annotations.NullMarked;
