package ricochet.folder.write;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.Manifest;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/**
 * The top-level names of an output folder that Ricochet has written, and so may replace. Each name beyond the usual
 * ones has an empty marker file, made before it. A list in the manifest would be gone during the swap, when a kill
 * makes it needed most.
 */
public record OwnNames(Path folder, FileSystem storage) {
    public static final String MARKER = ".ricochet";
    public static final String MANIFEST = "manifest.json";
    public static final String REPORT = "report.html";
    static final String STAGING = "_staging";
    static final String FAILED = "_failed";

    private static final List<String> USUAL = List.of("results", "rejects", "stats", REPORT, FAILED);
    private static final String OWNS = ".ricochet-owns-";

    /** How version 1.0.0 marked a dataset's card, and its export if there was one. */
    private static final String DATASET = ".ricochet-dataset";

    /** What a run replaces, the manifest aside. */
    Set<String> replaceable() throws IOException {
        Set<String> names = new LinkedHashSet<>(USUAL);
        for (String marker : markers()) {
            if (!marker.equals(DATASET)) {
                names.add(marker.substring(OWNS.length()));
                continue;
            }
            names.add("README.md");
            Path manifest = new Path(folder, MANIFEST);
            if (!storage.exists(manifest)
                    || Manifest.read(storage, manifest).option("export").isTextual()) {
                names.add("boards");
            }
        }
        return names;
    }

    /** Refuses to go on if one of these names is taken by something that no run wrote. */
    void requireFree(List<String> wanted) throws IOException {
        Set<String> own = replaceable();
        for (String name : wanted) {
            if (!own.contains(name) && storage.exists(new Path(folder, name))) {
                throw Failure.usage(Storage.display(new Path(folder, name)) + " is in the way: this run writes one of"
                        + " that name, and no earlier run wrote this one; move it, or choose another --output");
            }
        }
    }

    /** Makes these, and no others, the marked names. */
    void mark(Collection<String> names) throws IOException {
        Set<String> wanted = new HashSet<>();
        names.stream().filter(name -> !USUAL.contains(name)).forEach(name -> wanted.add(OWNS + name));
        List<String> present = markers();
        for (String marker : wanted) {
            if (!present.contains(marker)) {
                storage.create(Storage.child(folder, marker)).close();
            }
        }
        for (String marker : present) {
            if (!wanted.contains(marker)) {
                storage.delete(Storage.child(folder, marker), false);
            }
        }
    }

    private List<String> markers() throws IOException {
        return Arrays.stream(storage.exists(folder) ? storage.listStatus(folder) : new FileStatus[0])
                .map(file -> file.getPath().getName())
                .filter(name -> name.equals(DATASET) || name.matches(Pattern.quote(OWNS) + "\\w.*"))
                .toList();
    }

    /** Tells by its {@link Storage#identity} whether a path is, or is under, one of these names. */
    Predicate<String> paths() throws IOException {
        String root = Storage.identity(folder).replaceAll("/$", "");
        List<String> own = Stream.of(replaceable(), markers(), List.of(MANIFEST, STAGING, MARKER))
                .flatMap(Collection::stream)
                .map(name -> root + "/" + name + "/")
                .toList();
        return identity -> own.stream().anyMatch((identity + "/")::startsWith);
    }
}
