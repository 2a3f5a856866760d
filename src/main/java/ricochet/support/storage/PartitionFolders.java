package ricochet.support.storage;

import java.nio.charset.StandardCharsets;
import java.util.AbstractMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.catalog.ExternalCatalogUtils;
import org.jspecify.annotations.Nullable;
import ricochet.support.Text;

/** Folders that are named {@code NAME=value}, as Spark and Hive write partitions. */
public final class PartitionFolders {
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})+");

    private PartitionFolders() {}

    /** The name and the value of one folder, if it has them. The value is null where Spark wrote one for null. */
    public static Map.@Nullable Entry<String, @Nullable String> parse(String folder) {
        int sign = folder.indexOf('=');
        if (sign <= 0 || sign == folder.length() - 1) {
            return null;
        }
        String value = unescape(folder.substring(sign + 1));
        boolean isNull = value.equals(ExternalCatalogUtils.DEFAULT_PARTITION_NAME());
        return new AbstractMap.SimpleImmutableEntry<>(unescape(folder.substring(0, sign)), isNull ? null : value);
    }

    /** Whether Spark's own discovery of partitions would give this folder another name or value than {@link #parse}. */
    public static boolean isMisreadBySpark(String folder) {
        return !unescape(folder).equals(ExternalCatalogUtils.unescapePathName(folder));
    }

    /** Arrow and DuckDB escape the bytes of UTF-8, as in {@code caf%C3%A9}. Spark takes each escape for a character. */
    private static String unescape(String text) {
        return ESCAPES.matcher(text).replaceAll(escapes -> {
            byte[] bytes = HexFormat.of().withPrefix("%").parseHex(escapes.group());
            return Matcher.quoteReplacement(
                    Text.ofUtf8(bytes).orElseGet(() -> new String(bytes, StandardCharsets.ISO_8859_1)));
        });
    }

    /** The values of the folders above a file. The file's own name gives none. */
    public static Map<String, String> valuesAbove(String file) {
        return values(file.substring(0, file.lastIndexOf('/') + 1));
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
