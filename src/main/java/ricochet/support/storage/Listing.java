package ricochet.support.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;

/** Looks at what a path, a glob or a folder holds. */
public final class Listing {
    private Listing() {}

    /** The file or folder that has this path, or else all that the path matches as a glob. */
    public static List<FileStatus> match(FileSystem storage, Path path) throws IOException {
        FileStatus named = status(storage, path);
        return named != null ? List.of(named) : Glob.expand(storage, path);
    }

    /** Null if nothing has this path. */
    public static @Nullable FileStatus status(FileSystem storage, Path path) throws IOException {
        try {
            return storage.getFileStatus(path);
        } catch (FileNotFoundException | IllegalArgumentException e) {
            return null; // HDFS refuses to look up some names that a glob may have.
        }
    }

    /** What a folder holds, in the order of the names. */
    public static List<FileStatus> children(FileSystem storage, Path folder) throws IOException {
        FileStatus[] children = storage.listStatus(folder);
        Arrays.sort(children, Comparator.comparing(child -> child.getPath().getName()));
        return List.of(children);
    }

    public static Set<String> names(List<FileStatus> files) {
        return files.stream().map(file -> file.getPath().getName()).collect(Collectors.toSet());
    }

    /**
     * Whether Spark would skip this name inside a folder. It reads a partition such as {@code _day=1}, and skips a file
     * that {@code hdfs dfs -put} is still copying.
     */
    public static boolean isHidden(String name) {
        return (name.startsWith("_") && !name.contains("=")) || name.startsWith(".") || name.endsWith("._COPYING_");
    }

    /** The folders above a path, from its own up to the root. */
    public static List<Path> ancestors(Path path) {
        return Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                .toList();
    }

    /** Whether a folder holds this name. A user may lack the right to look into the folders above their own data. */
    public static boolean holds(FileSystem storage, Path folder, String name) {
        try {
            return status(storage, Storage.child(folder, name)) != null;
        } catch (AccessControlException | AccessDeniedException denied) {
            return false;
        } catch (IOException e) {
            throw Failure.failed("can't list " + Storage.display(folder), e);
        }
    }
}
