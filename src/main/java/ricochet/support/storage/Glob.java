package ricochet.support.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;

/**
 * Expands a Hadoop glob one name at a time. Hadoop's own walk fails on a name with ':' in it, and takes a folder such
 * as {@code run[1]} on the way for a pattern.
 */
final class Glob {
    private Glob() {}

    static List<FileStatus> expand(FileSystem storage, Path glob) throws IOException {
        Path root = storage.makeQualified(new Path(glob, "/"));
        List<FileStatus> matches = new ArrayList<>();
        for (String pattern : GlobExpander.expand(glob.toUri().getPath())) {
            walk(storage, root, List.of(pattern.substring(1).split("/", -1)), matches);
        }
        return matches;
    }

    private static void walk(FileSystem storage, Path folder, List<String> names, List<FileStatus> matches)
            throws IOException {
        if (names.get(0).isEmpty()) {
            return;
        }
        for (FileStatus match : step(storage, folder, names.get(0))) {
            if (names.size() == 1) {
                matches.add(match);
            } else if (match.isDirectory()) {
                walk(storage, match.getPath(), names.subList(1, names.size()), matches);
            }
        }
    }

    private static List<FileStatus> step(FileSystem storage, Path folder, String name) throws IOException {
        FileStatus literal = Listing.status(storage, Storage.child(folder, name));
        if (literal != null) {
            return List.of(literal);
        }
        GlobFilter filter;
        try {
            filter = new GlobFilter(name);
        } catch (IOException e) {
            throw Failure.usage("input not found: " + Storage.display(Storage.child(folder, name))
                    + " is neither a file nor a well-formed glob");
        }
        if (!filter.hasPattern() && !Listing.isLink(storage, Storage.child(folder, name))) {
            return List.of();
        }
        Predicate<String> matches = child ->
                filter.accept(Storage.child(folder, child)) && (Listing.isHidden(name) || !Listing.isHidden(child));
        return Listing.children(storage, folder, matches).stream()
                .filter(child -> matches.test(child.getPath().getName()))
                .toList();
    }
}
