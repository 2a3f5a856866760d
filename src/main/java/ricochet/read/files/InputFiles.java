package ricochet.read.files;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;
import ricochet.support.storage.Glob;
import ricochet.support.storage.Storage;

/**
 * Expands files, folders and globs into the files to read: each once, in the order given and then by name. An output
 * folder stands for its results.
 */
public final class InputFiles {
    private static final String MARKER = ".ricochet";
    private static final String MANIFEST = "manifest.json";
    private static final String RESULTS = "results";
    private static final int MANIFEST_HEAD = 1024;

    private final Configuration conf;
    private final Predicate<String> isOutput;
    private final Set<String> seen = new HashSet<>();
    private final List<FileStatus> files = new ArrayList<>();

    private InputFiles(Configuration conf, Predicate<String> isOutput) {
        this.conf = conf;
        this.isOutput = isOutput;
    }

    /** {@code isOutput} tells by its {@link Storage#identity} whether a path is one that the run will replace. */
    public static List<FileStatus> list(List<String> inputs, Configuration conf, Predicate<String> isOutput) {
        InputFiles listing = new InputFiles(conf, isOutput);
        for (String input : inputs) {
            try {
                listing.addInput(input);
            } catch (IOException e) {
                throw Failure.failed("can't list " + input, e);
            }
        }
        if (listing.files.isEmpty()) {
            throw Failure.usage("no input files in " + String.join(", ", inputs)
                    + " (in a folder, names that start with '_' or '.' and the output itself are skipped)");
        }
        return listing.files;
    }

    private void addInput(String input) throws IOException {
        Path path = Storage.path(input, conf);
        FileSystem storage = Storage.fileSystem(path, conf);
        FileStatus named = status(storage, path);
        if (named != null && isOutput.test(Storage.identity(path))) {
            throw Failure.usage("the input " + Storage.display(path)
                    + " is part of the output that this run would replace; choose another --output");
        }
        List<FileStatus> matches = match(storage, path);
        if (matches.isEmpty()) {
            throw Failure.usage("input not found: " + Storage.display(path));
        }
        for (FileStatus match : matches) {
            add(storage, match);
        }
    }

    /** What has this path, or else what it matches as a glob. */
    public static List<FileStatus> match(FileSystem storage, Path path) throws IOException {
        FileStatus named = status(storage, path);
        return named != null ? List.of(named) : Glob.expand(storage, path);
    }

    private void add(FileSystem storage, FileStatus status) throws IOException {
        String identity = Storage.identity(status.getPath());
        if (isOutput.test(identity) || !seen.add(identity)) {
            return;
        }
        if (!status.isDirectory()) {
            files.add(status);
            return;
        }
        List<FileStatus> children = children(storage, status.getPath());
        // The user's own files in this run's output folder are input like any other.
        if (!isOutput.test(identity + "/" + MANIFEST) && isOutputFolder(storage, children)) {
            add(storage, results(status.getPath(), children));
            return;
        }
        for (FileStatus child : children) {
            if (!isHidden(child.getPath().getName())) {
                add(storage, child);
            }
        }
    }

    /** A copy may have lost the marker, whose name is hidden. */
    private static boolean isOutputFolder(FileSystem storage, List<FileStatus> children) throws IOException {
        if (named(children, MARKER).isPresent()) {
            return true;
        }
        Optional<FileStatus> manifest = named(children, MANIFEST).filter(FileStatus::isFile);
        if (manifest.isEmpty() || named(children, RESULTS).isEmpty()) {
            return false;
        }
        try (InputStream in = storage.open(manifest.get().getPath())) {
            String head = new String(in.readNBytes(MANIFEST_HEAD), StandardCharsets.UTF_8);
            return head.contains("\"format_version\"") && head.contains("\"application_id\"");
        }
    }

    private static FileStatus results(Path folder, List<FileStatus> children) {
        if (named(children, MANIFEST).isEmpty()) {
            throw Failure.usage("the input " + Storage.display(folder) + " is an unfinished output folder: it has no "
                    + MANIFEST + ", so its run is still going or did not succeed; finish it, or leave it out");
        }
        return named(children, RESULTS)
                .orElseThrow(() -> Failure.usage(
                        "the input " + Storage.display(folder) + " is an output folder with no " + RESULTS + " table"));
    }

    private static Optional<FileStatus> named(List<FileStatus> children, String name) {
        return children.stream()
                .filter(child -> child.getPath().getName().equals(name))
                .findFirst();
    }

    /** As in Spark: {@code _day=1} is a partition, and {@code hdfs dfs -put} has not finished a {@code ._COPYING_} file. */
    public static boolean isHidden(String name) {
        return (name.startsWith("_") && !name.contains("=")) || name.startsWith(".") || name.endsWith("._COPYING_");
    }

    public static List<FileStatus> children(FileSystem storage, Path folder) throws IOException {
        FileStatus[] children = storage.listStatus(folder);
        Arrays.sort(children, Comparator.comparing(child -> child.getPath().getName()));
        return List.of(children);
    }

    public static @Nullable FileStatus status(FileSystem storage, Path path) throws IOException {
        try {
            return storage.getFileStatus(path);
        } catch (FileNotFoundException | IllegalArgumentException e) {
            return null; // HDFS refuses to look up some names that a glob may have.
        }
    }
}
