package ricochet.support.storage;

import java.util.AbstractMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.jspecify.annotations.Nullable;

/** Folders that are named {@code NAME=value}, as Spark and Hive write partitions. */
public final class PartitionFolders {
    private PartitionFolders() {}

    /** The name and the value of one folder, if it has them. The value is null where Spark wrote one for null. */
    public static Map.@Nullable Entry<String, @Nullable String> parse(String folder) {
        int sign = folder.indexOf('=');
        if (sign <= 0 || sign == folder.length() - 1) {
            return null;
        }
        String value = ExternalCatalogUtils.unescapePathName(folder.substring(sign + 1));
        return new AbstractMap.SimpleImmutableEntry<>(
                ExternalCatalogUtils.unescapePathName(folder.substring(0, sign)),
                value.equals(ExternalCatalogUtils.DEFAULT_PARTITION_NAME()) ? null : value);
    }

    /** The values along a path of folders, by names in any letter case. Of two with one name, the deeper counts. */
    public static Map<String, String> values(String path) {
        Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String folder : path.split("/", -1)) {
            Map.Entry<String, @Nullable String> named = parse(folder);
            if (named != null) {
                values.compute(named.getKey(), (name, above) -> named.getValue());
            }
        }
        return values;
    }
}
