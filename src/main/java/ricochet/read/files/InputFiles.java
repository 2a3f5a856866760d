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
import ricochet.folder.Table;
import ricochet.folder.UnfinishedFolder;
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

    /** The files of a folder, which may be none. */
    public static List<FileStatus> under(Path folder, Configuration conf) throws IOException {
        InputFiles listing = none(conf);
        listing.addInput(folder.toString());
        return listing.files;
    }

    /** The listing of an input that is no file. */
    public static InputFiles none(Configuration conf) {
        return new InputFiles(conf, path -> false);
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
        List<FileStatus> matches = Listing.match(storage, path);
        Failure.require(!matches.isEmpty(), "input not found: " + Storage.display(path));
        for (FileStatus match : matches) {
            // A glob such as */*.json may catch the output's manifest, which holds no records.
            if (named != null || !match.getPath().getName().equals(FolderLayout.MANIFEST)) {
                refuseOutput(storage, match);
            }
            // A file that is named outright is read wherever it lies.
            if (named == null || named.isDirectory()) {
                logs.refuseAbove(storage, match);
            }
            add(storage, match);
        }
    }

    /** Leaving such an input out would delete its records unread. */
    private void refuseOutput(FileSystem storage, FileStatus input) throws IOException {
        Path path = input.getPath();
        String identity = Storage.identity(path);
        boolean holdsOutput = input.isDirectory()
                && isOutput.test(identity + "/" + FolderLayout.MANIFEST)
                && Listing.holds(storage, path, Table.RESULTS.folder());
        if (holdsOutput || isOutput.test(identity)) {
            throw Failure.usage("the input " + Storage.display(path) + (holdsOutput ? " is" : " is part of")
                    + " the output that this run would replace; choose another --output");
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
        TableLogs.refuse(storage, path, names);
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
            throw Failure.usage("the input " + UnfinishedFolder.open(path, storage) + "; finish it, or leave it out");
        }
        FinishedFolder folder = FinishedFolder.open(path, storage);
        outputFolders.add(folder);
        add(storage, storage.getFileStatus(folder.path(Table.RESULTS)));
    }
}
