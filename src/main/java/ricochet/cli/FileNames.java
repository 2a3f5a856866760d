package ricochet.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import ricochet.support.Failure;
import ricochet.support.storage.Storage;

/** Keeps a picture or a page from going into a file that is named as something else. */
final class FileNames {
    private static final Pattern EXTENSION = Pattern.compile("\\.([a-z][a-z0-9]{1,6})$", Pattern.CASE_INSENSITIVE);

    private FileNames() {}

    /** A usage failure if the name has another extension, or has none and is that of something with content. */
    static void require(String option, String file, boolean occupied, String... extensions) {
        Matcher end = EXTENSION.matcher(file);
        boolean typed = end.find();
        if (typed && List.of(extensions).contains(end.group(1).toLowerCase(Locale.ROOT))) {
            return;
        }
        if (occupied || typed) {
            throw Failure.usage(option + (occupied ? " would replace " : " can't write ") + file
                    + ", whose name does not end in ." + extensions[0]);
        }
    }

    /** The path of an HTML page, on any file system. */
    static Path page(String typed, Configuration conf) throws IOException {
        Path path = Storage.path(typed, conf);
        require(
                "--output",
                Storage.display(path),
                Storage.fileSystem(path, conf).exists(path),
                "html",
                "htm");
        return path;
    }
}
