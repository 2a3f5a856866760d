package ricochet.support.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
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

    /** What a folder holds, in the order of the names. A failure if an entry that is not hidden can't be opened. */
    public static List<FileStatus> children(FileSystem storage, Path folder) throws IOException {
        return children(storage, folder, name -> !isHidden(name));
    }

    /** The children that Spark would not skip. */
    public static List<FileStatus> visible(FileSystem storage, Path folder) throws IOException {
        return children(storage, folder).stream()
                .filter(child -> !isHidden(child.getPath().getName()))
                .toList();
    }

    /** As the other {@code children}, but only the entries whose names are {@code wanted} must be readable. */
    static List<FileStatus> children(FileSystem storage, Path folder, Predicate<String> wanted) throws IOException {
        // Hadoop's local listing leaves out what it can't open, and says nothing. The JDK's has every entry.
        List<java.nio.file.Path> entries = List.of();
        if (storage instanceof RawLocalFileSystem local
                && local.pathToFile(folder).isDirectory()) {
            try (Stream<java.nio.file.Path> all =
                    Files.list(local.pathToFile(folder).toPath())) {
                entries = all.filter(entry -> wanted.test(entry.getFileName().toString()))
                        .toList();
            }
        }
        FileStatus[] children = storage.listStatus(folder);
        Arrays.sort(children, Comparator.comparing(child -> child.getPath().getName()));
        Set<String> listed = names(List.of(children));
        for (java.nio.file.Path entry : entries) {
            if (!listed.contains(entry.getFileName().toString())
                    && !Files.notExists(entry, LinkOption.NOFOLLOW_LINKS)) {
                throw Failure.failed("can't open '" + entry.getFileName() + "' in " + Storage.display(folder) + ": "
                        + whyUnlisted(entry));
            }
        }
        return List.of(children);
    }

    private static String whyUnlisted(java.nio.file.Path entry) {
        if (Files.exists(entry)) {
            return "Java can't spell its name under this locale; set LC_ALL=C.UTF-8 for the driver and the executors, or rename it";
        }
        return Files.isSymbolicLink(entry)
                ? "it is a link that leads nowhere; mend the link, or remove it"
                : "permission is denied; allow this user to enter the folder";
    }

    /** Whether the path is a local link, whether or not it leads anywhere. */
    static boolean isLink(FileSystem storage, Path path) {
        return storage instanceof RawLocalFileSystem local && FileUtils.isSymlink(local.pathToFile(path));
    }

    /** Some object stores list a file's time in milliseconds, but give that of a single file in whole seconds. */
    public static boolean isSameTime(long listed, long now) {
        return now == listed || now == listed - listed % 1000;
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
