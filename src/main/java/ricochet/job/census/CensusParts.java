package ricochet.job.census;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.folder.Table;
import ricochet.game.generate.Range;
import ricochet.support.Numbers;
import ricochet.support.spark.Feedback;

/** The folders of a census that was done in parts. */
public final class CensusParts {
    private CensusParts() {}

    /** Warns if two folders have counted the same boards, since every sum over them would be wrong without a sign. */
    public static void warnOfOverlap(FolderSet folders, Feedback feedback) {
        Map<String, FinishedFolder> countedBy = new HashMap<>();
        for (FinishedFolder folder : folders.having(Table.CENSUS).folders()) {
            String size = folder.manifest().option("size").asText();
            Range range =
                    Census.parseObstacles(folder.manifest().option("obstacles").asText());
            for (int obstacles = range.min(); obstacles <= range.max(); obstacles++) {
                String boards = size + " with " + Numbers.count(obstacles, "obstacle");
                FinishedFolder earlier = countedBy.put(boards, folder);
                if (earlier != null) {
                    feedback.warn(
                            earlier + " and " + folder + " both count the boards of " + boards
                                    + ", so every sum has them twice",
                            List.of());
                    return;
                }
            }
        }
    }
}
