package ricochet.folder.write;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;
import ricochet.folder.FolderLayout;
import ricochet.support.Failure;
import ricochet.support.Text;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** A file that a command writes on its own, outside any run: a page, a picture or a table of grades. */
public final class SingleFile {
    private static final Pattern EXTENSION = Pattern.compile("\\.([a-z][a-z0-9]{1,6})$", Pattern.CASE_INSENSITIVE);

    private SingleFile() {}

    /**
     * The path of a picture or a page, if it is {@linkplain #requireHarmless harmless}. A usage failure if its name has
     * none of these extensions but another, or has none at all and is that of something with content.
     */
    public static Path find(
            String option, String typed, Map<String, Instant> inputs, Configuration conf, String... extensions)
            throws IOException {
        Path file = Storage.path(typed, conf);
        FileStatus existing = Listing.status(Storage.fileSystem(file, conf), file);
        boolean occupied = existing != null && (existing.isDirectory() || existing.getLen() > 0);
        Matcher end = EXTENSION.matcher(file.getName());
        if (end.find() ? !Text.inAnyCase(extensions).contains(end.group(1)) : occupied) {
            throw Failure.usage(option + (occupied ? " would replace " : " can't write ") + Storage.display(file)
                    + ", whose name does not end in ." + extensions[0]);
        }
        requireHarmless(option, file, inputs, conf);
        return file;
    }

    /** Writes a text, and gives the file's readable path. */
    public static String write(Path file, Configuration conf, IOConsumer<Writer> text) {
        try (Writer out = new BufferedWriter(new OutputStreamWriter(create(file, conf), StandardCharsets.UTF_8))) {
            text.accept(out);
        } catch (IOException e) {
            throw Failure.failed("can't write " + Storage.display(file), e);
        }
        return Storage.display(file);
    }

    /** Hadoop would reset the permissions of a local file, even those of a private one or of {@code /dev/null}. */
    private static OutputStream create(Path file, Configuration conf) throws IOException {
        if (!Storage.isLocal(file)) {
            return Storage.fileSystem(file, conf).create(file);
        }
        File local = new File(Storage.display(file));
        FileUtils.createParentDirectories(local);
        return new FileOutputStream(local);
    }

    /**
     * A usage failure if writing the file would destroy one of the inputs, or would change what a run has written to
     * any output folder. A folder's report may be replaced.
     *
     * @param inputs the readable paths of files, folders and globs, each with the time by which it had been read
     */
    public static void requireHarmless(String option, Path file, Map<String, Instant> inputs, Configuration conf)
            throws IOException {
        String identity = Storage.identity(file);
        String refusal = option + " " + Storage.display(file);
        FileSystem storage = Storage.fileSystem(file, conf);
        FileStatus existing = Listing.status(storage, file);
        if (existing != null
                && inputs.entrySet().stream().anyMatch(input -> wasRead(existing, input.getKey(), input.getValue()))) {
            throw Failure.usage(refusal + " is among the inputs; choose another file");
        }
        // The walk starts from where any link leads.
        Path real = Storage.path(identity, conf);
        for (Path folder : Listing.ancestors(real)) {
            boolean isOutput =
                    FolderLayout.isOutputFolder(storage, folder, name -> Listing.holds(storage, folder, name));
            if (isOutput
                    && new ReplaceableEntries(folder, storage).paths().test(identity)
                    && !real.equals(new Path(folder, FolderLayout.REPORT))) {
                throw Failure.usage(
                        refusal + " is part of the output folder " + Storage.display(folder) + "; choose another file");
            }
        }
    }

    /** A file that came into an input's folder or glob only after the run, such as its report, was no input. */
    private static boolean wasRead(FileStatus file, String input, Instant readBy) {
        // Local inputs are given as Storage.display writes them, without their scheme.
        String named = input.startsWith("/") ? Storage.identity(new Path("file", null, input)) : input;
        String identity = Storage.identity(file.getPath());
        if (identity.equals(named)) {
            return true;
        }
        return file.getModificationTime() <= readBy.toEpochMilli()
                && (identity.startsWith(named + "/") || matchesGlob(identity, named));
    }

    private static boolean matchesGlob(String path, String glob) {
        try {
            return new GlobPattern(glob + "{,/*}").matches(path);
        } catch (RuntimeException notAGlob) { // Hadoop shades the type of this exception.
            return false;
        }
    }
}
