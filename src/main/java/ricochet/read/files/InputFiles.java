package ricochet.read.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderLayout;
import ricochet.folder.Manifest;
import ricochet.folder.Table;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/**
 * The files that some paths, folders and globs stand for: each once, in the order given and then by name. An output
 * folder stands for its results.
 */
public final class InputFiles {
    private final Configuration conf;
    private final Predicate<String> isOutput;
    private final TableLogs logs = new TableLogs();
    private final Set<String> seen = new HashSet<>();
    private final List<FileStatus> files = new ArrayList<>();
    private final List<FinishedFolder> outputFolders = new ArrayList<>();

    private InputFiles(Configuration conf, Predicate<String> isOutput) {
        this.conf = conf;
        this.isOutput = isOutput;
    }

    /** {@code isOutput} tells by its {@link Storage#identity} whether a path is one that the run will replace. */
    public static InputFiles list(List<String> inputs, Configuration conf, Predicate<String> isOutput) {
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
        return listing;
    }

    public List<FileStatus> files() {
        return files;
    }

    /** The output folders of earlier runs whose results are among the files. */
    public List<FinishedFolder> outputFolders() {
        return outputFolders;
    }

    private void addInput(String input) throws IOException {
        Path path = Storage.path(input, conf);
        FileSystem storage = Storage.fileSystem(path, conf);
        FileStatus named = Listing.status(storage, path);
        if (named != null && isOutput.test(Storage.identity(path))) {
            throw Failure.usage("the input " + Storage.display(path)
                    + " is part of the output that this run would replace; choose another --output");
        }
        List<FileStatus> matches = Listing.match(storage, path);
        if (matches.isEmpty()) {
            throw Failure.usage("input not found: " + Storage.display(path));
        }
        for (FileStatus match : matches) {
            // A file that is named outright is read wherever it lies.
            if (named == null || named.isDirectory()) {
                logs.refuseAbove(storage, match.getPath());
            }
            add(storage, match);
        }
    }

    private void add(FileSystem storage, FileStatus status) throws IOException {
        Path path = status.getPath();
        String identity = Storage.identity(path);
        if (isOutput.test(identity) || !seen.add(identity)) {
            return;
        }
        if (!status.isDirectory()) {
            files.add(status);
            return;
        }
        List<FileStatus> children = Listing.children(storage, path);
        Set<String> names = Listing.names(children);
        TableLogs.refuse(storage, path, names::contains);
        // The user's own files in this run's output folder are input like any other.
        boolean isThisRuns = isOutput.test(identity + "/" + FolderLayout.MANIFEST);
        if (!isThisRuns && FolderLayout.isOutputFolder(storage, path, names::contains)) {
            addResults(storage, path, names);
            return;
        }
        for (FileStatus child : children) {
            if (!Listing.isHidden(child.getPath().getName())) {
                add(storage, child);
            }
        }
    }

    private void addResults(FileSystem storage, Path path, Set<String> names) throws IOException {
        if (!names.contains(FolderLayout.MANIFEST)) {
            throw Failure.usage("the input " + Storage.display(path) + " is an unfinished output folder: it has no "
                    + FolderLayout.MANIFEST
                    + ", so its run is still going or did not succeed; finish it, or leave it out");
        }
        FinishedFolder folder = new FinishedFolder(path, Manifest.read(storage, path));
        if (!names.contains(Table.RESULTS.folder())) {
            throw Failure.usage(
                    "the input " + folder + " is an output folder with no " + Table.RESULTS.folder() + " table");
        }
        outputFolders.add(folder);
        add(storage, storage.getFileStatus(folder.path(Table.RESULTS)));
    }
}
