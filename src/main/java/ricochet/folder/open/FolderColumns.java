package ricochet.folder.open;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import ricochet.folder.FinishedFolder;
import ricochet.folder.FolderSet;
import ricochet.support.storage.PartitionFolders;

/** The columns that the {@code NAME=value} folders on the way to some output folders stand for. */
final class FolderColumns {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,8}");

    private final Path root;
    private final Map<String, DataType> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    FolderColumns(FolderSet set) {
        this.root = set.root();
        for (FinishedFolder folder : set.folders()) {
            values(folder)
                    .forEach((name, value) ->
                            types.merge(name, typeOf(value), (a, b) -> a.equals(b) ? a : DataTypes.StringType));
        }
    }

    Set<String> names() {
        return types.keySet();
    }

    DataType type(String name) {
        return types.getOrDefault(name, DataTypes.StringType);
    }

    /** One folder's values, as text. */
    Map<String, String> values(FinishedFolder folder) {
        return PartitionFolders.values(
                folder.path().toUri().getPath().substring(root.toUri().getPath().length()));
    }

    /** As Spark would guess, except that 007 stays as it is. */
    private static DataType typeOf(String value) {
        if (WHOLE_NUMBER.matcher(value).matches()) {
            return DataTypes.IntegerType;
        }
        try {
            LocalDate.parse(value);
            return DataTypes.DateType;
        } catch (DateTimeParseException notADate) {
            return DataTypes.StringType;
        }
    }
}
