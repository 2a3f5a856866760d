package ricochet.folder;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.write.OwnNames;
import ricochet.game.Game;
import ricochet.game.solo.SoloGame;
import ricochet.read.files.InputFiles;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/**
 * The finished folders that a user has named: one, those that a glob matches, or those under a folder.
 *
 * @param root the folder that was named, or the deepest one above a glob
 */
public record FolderSet(Path root, List<FinishedFolder> folders) {

    /** A usage failure if there is none, if one is unfinished, or if they are of different games or goal rules. */
    public static FolderSet find(String typed, Configuration conf) throws IOException {
        Path path = Storage.path(typed, conf);
        FileSystem storage = Storage.fileSystem(path, conf);
        List<FileStatus> matches = InputFiles.match(storage, path);
        if (matches.isEmpty()) {
            throw Failure.usage("file or folder not found: " + Storage.display(path));
        }
        Path root = path;
        while (!matches.stream().map(FileStatus::getPath).allMatch(isWithin(root))) {
            root = root.getParent();
        }
        if (root.equals(path) && !matches.get(0).isDirectory()) {
            throw Failure.usage(Storage.display(path) + " is a file; expected the output folder of solve or generate");
        }
        Map<String, FinishedFolder> found = new LinkedHashMap<>();
        for (FileStatus match : matches) {
            collect(storage, match, found);
        }
        if (found.isEmpty()) {
            throw Failure.usage(Storage.display(path)
                    + " has no manifest.json: it is unfinished, or neither is nor holds an output folder of Ricochet");
        }
        FolderSet set = new FolderSet(root, List.copyOf(found.values()));
        set.requireOneGame();
        return set;
    }

    private static Predicate<Path> isWithin(Path folder) {
        String prefix = folder.toUri().getPath() + (folder.isRoot() ? "" : "/");
        return path -> (path.toUri().getPath() + "/").startsWith(prefix);
    }

    private static void collect(FileSystem storage, FileStatus status, Map<String, FinishedFolder> found)
            throws IOException {
        if (!status.isDirectory()) {
            return;
        }
        Path path = status.getPath();
        List<FileStatus> children = InputFiles.children(storage, path);
        Set<String> names =
                children.stream().map(child -> child.getPath().getName()).collect(Collectors.toSet());
        // A copy may have lost its hidden marker, and a run that was killed has no manifest.
        if (names.contains(OwnNames.MARKER)
                || names.contains(OwnNames.MANIFEST)
                || names.containsAll(List.of("results", "stats"))) {
            found.putIfAbsent(Storage.identity(path), FinishedFolder.open(path, storage));
            return;
        }
        for (FileStatus child : children) {
            boolean loops = child.isDirectory()
                    && (Storage.identity(path) + "/").startsWith(Storage.identity(child.getPath()) + "/");
            if (!InputFiles.isHidden(child.getPath().getName()) && !loops) {
                collect(storage, child, found);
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
        return game instanceof SoloGame ? "--goal-rule " + game.rule().code() : "--game " + game.code();
    }

    public Game game() {
        return folders.get(0).manifest().game();
    }

    /** Whether every folder's manifest passes a test, such as {@code Manifest::hasBoards}. */
    public boolean all(Predicate<Manifest> test) {
        return folders.stream().map(FinishedFolder::manifest).allMatch(test);
    }

    /** Where the report goes unless the user says otherwise. */
    public Path reportPath() {
        return new Path(root, OwnNames.REPORT);
    }

    @Override
    public String toString() {
        return Storage.display(root);
    }
}
