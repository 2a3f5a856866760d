package ricochet.support.storage;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import ricochet.support.Failure;
import ricochet.support.Text;

/** Hadoop paths and file systems, without the surprises of their defaults. */
public final class Storage {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*:/");
    private static final Pattern GLOB_CHARACTER = Pattern.compile("[\\\\{}\\[\\]*?]");

    /** Hadoop's settings under which Spark and Parquet open local files raw, as {@link #fileSystem} does. */
    public static final Map<String, String> RAW_LOCAL_FILES =
            Map.of("fs.file.impl", RawLocalFileSystem.class.getName(), "fs.file.impl.disable.cache", "true");

    private Storage() {}

    /** The full path for what a user typed. A colon marks a scheme only when a slash follows it. */
    public static Path path(String typed, Configuration conf) throws IOException {
        try {
            Path path = SCHEME.matcher(typed).lookingAt() ? new Path(typed) : new Path(null, null, typed);
            return fileSystem(path, conf).makeQualified(path);
        } catch (IllegalArgumentException | UnsupportedFileSystemException e) {
            throw Failure.usage("can't use the path '" + typed + "': " + Failure.explain(e));
        } catch (RuntimeException e) {
            if (e.getCause() instanceof ClassNotFoundException missing) {
                throw Failure.usage("can't use the path '" + typed + "': " + missing.getMessage()
                        + "; add its file system's connector with --packages or --jars");
            }
            throw e;
        }
    }

    /** The file or folder that a user named; a usage failure if there is none. */
    public static FileStatus find(String typed, Configuration conf) throws IOException {
        Path path = path(typed, conf);
        try {
            return fileSystem(path, conf).getFileStatus(path);
        } catch (FileNotFoundException e) {
            throw Failure.usage("file or folder not found: " + display(path));
        }
    }

    /** Local files are used raw: the checksummed layer trips over a ':' in a name, and over a stale .crc file. */
    public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
        FileSystem files = path.getFileSystem(conf);
        return files instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : files;
    }

    public static InputStream open(Path file, Configuration conf) throws IOException {
        return fileSystem(file, conf).open(file);
    }

    /** Unlike {@code new Path(folder, name)}, this takes any name literally. */
    public static Path child(Path folder, String name) {
        return new Path(folder, new Path(null, null, name));
    }

    /** A path as people write it: not percent-encoded, with no password, and a local one without {@code file:}. */
    public static String display(Path path) {
        return isLocal(path) ? path.toUri().getPath() : Text.withoutPasswords(path.toString());
    }

    /** The same text for two paths that lead to the same file, through links or not. */
    public static String identity(Path path) {
        return isLocal(path) ? Uncheck.get(new File(path.toUri().getPath())::getCanonicalPath) : display(path);
    }

    /** The readable path of a URI, such as Spark gives for the file of a row. */
    public static String display(String uri) {
        return display(new Path(URI.create(uri)));
    }

    /** A path for Spark's readers, which take every path for a glob. */
    public static String literal(Path path) {
        return GLOB_CHARACTER.matcher(path.toString()).replaceAll("\\\\$0");
    }

    public static boolean isLocal(Path path) {
        return "file".equals(path.toUri().getScheme());
    }
}
