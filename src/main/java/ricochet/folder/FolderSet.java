package ricochet.folder;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.game.Game;
import ricochet.support.Failure;
import ricochet.support.Numbers;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * The finished folders that a user has named: one, those that a glob matches, or those under a folder.
 *
 * @param root the folder that was named, or the deepest one above a glob
 * @param skipped the unfinished folders that were left out
 */
public record FolderSet(Path root, List<FinishedFolder> folders, List<UnfinishedFolder> skipped) {
    /** A usage failure if there is none, if one is unfinished and not to be skipped, or if their games or goal rules differ. */
    public static FolderSet find(String typed, Spark spark, boolean skipUnfinished) throws IOException {
        Path path = Storage.path(typed, spark.hadoop());
        FileSystem storage = Storage.fileSystem(path, spark.hadoop());
        List<FileStatus> matches = Listing.match(storage, path);
        Failure.require(!matches.isEmpty(), "file or folder not found: " + Storage.display(path));
        Path root = path;
        while (!matches.stream().map(FileStatus::getPath).allMatch(isWithin(root))) {
            root = root.getParent();
        }
        if (root.equals(path) && !matches.get(0).isDirectory()) {
            throw Failure.usage(Storage.display(path)
                    + " is a file; expected the output folder of solve, generate, curate or census");
        }
        Map<String, FinishedFolder> finished = new LinkedHashMap<>();
        List<UnfinishedFolder> unfinished = new ArrayList<>();
        for (FileStatus match : matches) {
            collect(storage, match, finished, unfinished);
        }
        if (!unfinished.isEmpty() && (!skipUnfinished || finished.isEmpty())) {
            UnfinishedFolder first = unfinished.get(0);
            throw Failure.usage(first + (first.error() == null ? ". Wait, or" : ". Mend that, and")
                    + " run it again with --overwrite or --incremental"
                    + (finished.isEmpty() ? "" : "; --skip-unfinished (in Spark, skipUnfinished) leaves it out"));
        }
        if (finished.isEmpty()) {
            throw Failure.usage(Storage.display(path)
                    + " has no manifest.json: it neither is nor holds an output folder of Ricochet");
        }
        FolderSet set = new FolderSet(root, List.copyOf(finished.values()), unfinished);
        set.requireOneGame();
        if (!unfinished.isEmpty()) {
            List<String> causes =
                    unfinished.stream().map(UnfinishedFolder::toString).toList();
            spark.feedback().warn("left out " + Numbers.count(causes.size(), "unfinished folder") + ":", causes);
        }
        return set;
    }

    private static Predicate<Path> isWithin(Path folder) {
        String prefix = folder.toUri().getPath() + (folder.isRoot() ? "" : "/");
        return path -> (path.toUri().getPath() + "/").startsWith(prefix);
    }

    /** The finished folders are kept by their {@link Storage#identity}, so that a link does not add one twice. */
    private static void collect(
            FileSystem storage,
            FileStatus status,
            Map<String, FinishedFolder> finished,
            List<UnfinishedFolder> unfinished)
            throws IOException {
        if (!status.isDirectory()) {
            return;
        }
        Path path = status.getPath();
        if (Listing.holds(storage, path, FolderLayout.MANIFEST)) {
            finished.putIfAbsent(Storage.identity(path), FinishedFolder.open(path, storage));
            return;
        }
        List<FileStatus> children = Listing.children(storage, path);
        if (FolderLayout.mayBeOutputFolder(Listing.names(children))) {
            unfinished.add(UnfinishedFolder.open(path, storage));
            return;
        }
        for (FileStatus child : children) {
            boolean linksBack = child.isDirectory()
                    && (Storage.identity(path) + "/").startsWith(Storage.identity(child.getPath()) + "/");
            if (!Listing.isHidden(child.getPath().getName()) && !linksBack) {
                collect(storage, child, finished, unfinished);
            }
        }
    }

    private void requireOneGame() {
        FinishedFolder first = folders.get(0);
        for (FinishedFolder other : folders) {
            if (!describeGame(other).equals(describeGame(first))) {
                throw Failure.usage(first + " was made with " + describeGame(first) + ", but " + other + " with "
                        + describeGame(other) + "; folders of different games or goal rules can't be read together");
            }
        }
    }

    private static String describeGame(FinishedFolder folder) {
        Game game = folder.manifest().game();
        return "--game " + game.code() + " --goal-rule " + game.rule().code();
    }

    public Game game() {
        return folders.get(0).manifest().game();
    }

    /** The tables that at least one of the folders has. */
    public List<Table> tables() {
        return Stream.of(Table.values())
                .filter(table -> manifests().anyMatch(manifest -> manifest.has(table)))
                .toList();
    }

    /** Only the folders that have a table, which may be none. */
    public FolderSet having(Table table) {
        Predicate<FinishedFolder> hasTable = folder -> folder.manifest().has(table);
        return new FolderSet(root, folders.stream().filter(hasTable).toList(), skipped);
    }

    /** Whether every folder's manifest passes a test, such as {@code Manifest::hasBoards}. */
    public boolean all(Predicate<Manifest> test) {
        return manifests().allMatch(test);
    }

    public Stream<Manifest> manifests() {
        return folders.stream().map(FinishedFolder::manifest);
    }

    /** Whether {@code results} has our column {@code tier}. Otherwise a column of that name is a field that the user kept. */
    public boolean hasTiers() {
        return game().hasTiers() && all(Manifest::hasMetrics);
    }

    /** The inputs that the folders' manifests list, each with the time at which the last run that read it finished. */
    public Map<String, Instant> inputsWithTimes() {
        Map<String, Instant> times = new LinkedHashMap<>();
        for (Manifest manifest : manifests().toList()) {
            Instant finished = Instant.parse(manifest.finishedAt());
            manifest.inputs().forEach(input -> times.merge(input, finished, ObjectUtils::max));
        }
        return times;
    }

    @Override
    public String toString() {
        return Storage.display(root);
    }
}
