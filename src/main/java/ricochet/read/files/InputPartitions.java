package ricochet.read.files;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.PartitionFolders;
import ricochet.support.storage.Storage;

/** Finds the partitions of an input folder: its deepest {@code NAME=value} folders. */
public final class InputPartitions {
    private final FileSystem storage;
    private final Set<String> seen = new HashSet<>();
    private final Map<String, Path> partitions = new LinkedHashMap<>();

    private InputPartitions(FileSystem storage) {
        this.storage = storage;
    }

    /**
     * The partitions by their paths below the input, such as {@code dt=2026-12-01}, in the order of those. The output
     * is left out. A usage failure if a file is in no partition.
     */
    public static Map<String, Path> of(String input, Path output, Configuration conf) throws IOException {
        FileStatus root = Storage.find(input, conf);
        String name = Storage.display(root.getPath());
        InputPartitions finder = new InputPartitions(Storage.fileSystem(root.getPath(), conf));
        finder.seen.add(Storage.identity(output));
        if (!root.isDirectory() || !finder.seen.add(Storage.identity(root.getPath()))) {
            throw Failure.usage("--incremental needs a folder other than the output as its INPUT, not " + name);
        }
        new TableLogs().refuseAbove(finder.storage, root);
        TableLogs.refuse(
                finder.storage, root.getPath(), Listing.names(Listing.children(finder.storage, root.getPath())));
        Path stray = finder.walk(root.getPath(), "");
        if (stray != null) {
            throw Failure.usage(Storage.display(stray)
                    + " is in no partition; with --incremental, every file must lie in"
                    + " one of the deepest NAME=value folders of the input, such as " + name + "/dt=2026-12-01");
        }
        return finder.partitions;
    }

    /** Adds the partitions at or under a folder, and gives one of its files that is in none. */
    private @Nullable Path walk(Path folder, String relative) throws IOException {
        boolean named = !relative.isEmpty() && PartitionFolders.parse(folder.getName()) != null;
        int before = partitions.size();
        Path stray = null;
        try {
            for (FileStatus child : Listing.visible(storage, folder)) {
                Path path = child.getPath();
                if (!child.isDirectory() || seen.add(Storage.identity(path))) {
                    String below = relative.isEmpty() ? path.getName() : relative + "/" + path.getName();
                    stray = ObjectUtils.firstNonNull(stray, child.isDirectory() ? walk(path, below) : path);
                }
            }
        } catch (IOException | Failure unlistable) {
            // A partition fails by itself when it is listed again, and the others go on.
            if (!named || partitions.size() > before) {
                throw unlistable;
            }
        }
        if (named && partitions.size() == before) {
            partitions.put(relative, folder);
            return null;
        }
        return stray;
    }
}
