package ricochet.folder.write;

import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import ricochet.folder.FolderLayout;
import ricochet.support.Failure;
import ricochet.support.storage.Listing;
import ricochet.support.storage.Storage;

/** A file that a command writes on its own, outside any run: a page, a picture or a table of grades. */
public final class SingleFile {
    private SingleFile() {}

    /** Writes a text, and gives the file's readable path. */
    public static String write(Path file, String text, Configuration conf) throws IOException {
        try (FileSet files = new FileSet(file.getParent(), conf, 0)) {
            files.writeText(file.getName(), text);
        }
        return Storage.display(file);
    }

    /**
     * A usage failure if writing the file would destroy one of the inputs, or would change what a run has written to
     * any output folder. A folder's report may be replaced.
     *
     * @param inputs the readable paths of files; a name that is no path, such as a table's, matches nothing
     */
    public static void requireHarmless(String option, Path file, List<String> inputs, Configuration conf)
            throws IOException {
        String identity = Storage.identity(file);
        String refusal = option + " " + Storage.display(file);
        FileSystem storage = Storage.fileSystem(file, conf);
        if (Listing.status(storage, file) != null && isAmong(file, inputs)) {
            throw Failure.usage(refusal + " is among the inputs; choose another file");
        }
        // The walk starts from where any link leads.
        Path real = Storage.path(identity, conf);
        for (Path folder : Listing.ancestors(real)) {
            boolean isOutput =
                    FolderLayout.isOutputFolder(storage, folder, name -> Listing.holds(storage, folder, name));
            if (isOutput
                    && new OwnNames(folder, storage).paths().test(identity)
                    && !real.equals(new Path(folder, FolderLayout.REPORT))) {
                throw Failure.usage(
                        refusal + " is part of the output folder " + Storage.display(folder) + "; choose another file");
            }
        }
    }

    /** Local inputs are given as {@link Storage#display} writes them, without their scheme. */
    private static boolean isAmong(Path file, List<String> inputs) {
        String identity = Storage.identity(file);
        return inputs.stream().anyMatch(input -> {
            String named = input.startsWith("/") ? Storage.identity(new Path("file", null, input)) : input;
            return identity.equals(named);
        });
    }
}
