package ricochet.folder.write;

import static ricochet.folder.FolderLayout.MANIFEST;
import static ricochet.folder.FolderLayout.MARKER;
import static ricochet.folder.FolderLayout.OLD_DATASET_MARKER;
import static ricochet.folder.FolderLayout.OWNS;
import static ricochet.folder.FolderLayout.STAGING;
import static ricochet.folder.FolderLayout.USUAL_NAMES;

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
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/**
 * The top-level names of an output folder that Ricochet has written, and so may replace. Each name beyond the usual
 * ones has an empty marker file, which is made first. The manifest can't list them: it is gone during the swap, and a
 * run that is killed then must still be able to start over.
 */
record ReplaceableEntries(Path folder, FileSystem storage) {
    /** What a run replaces, the manifest aside. */
    Set<String> replaceable() throws IOException {
        Set<String> names = new LinkedHashSet<>(USUAL_NAMES);
        for (String marker : markers()) {
            if (!marker.equals(OLD_DATASET_MARKER)) {
                names.add(marker.substring(OWNS.length()));
                continue;
            }
            names.add(FolderLayout.CARD);
            Path manifest = new Path(folder, MANIFEST);
            if (!storage.exists(manifest)
                    || Manifest.read(storage, folder).option("export").isTextual()) {
                names.add(FolderLayout.EXPORT);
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
        names.stream().filter(name -> !USUAL_NAMES.contains(name)).forEach(name -> wanted.add(OWNS + name));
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
                .filter(name -> name.equals(OLD_DATASET_MARKER) || name.matches(Pattern.quote(OWNS) + "\\w.*"))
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
