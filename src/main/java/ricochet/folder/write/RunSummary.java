package ricochet.folder.write;

import ricochet.game.Game;
import ricochet.result.Tally;

/** What {@code solve} or {@code generate} has counted, and the folder that it wrote. */
public record RunSummary(Game game, Tally tally, String folder) {}
