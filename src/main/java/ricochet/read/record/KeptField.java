package ricochet.read.record;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.catalyst.util.CharVarcharUtils;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.support.Failure;
import ricochet.support.Text;

/**
 * A field of the records that becomes a column of the results.
 *
 * @param declared whether the user gave the type. If not, it is a string until a table says otherwise.
 */
public record KeptField(String field, String column, DataType type, boolean declared) implements Serializable {
    /** Joins the options {@code --keep}, {@code --keep-as} and {@code --rename}; a usage failure if they don't fit. */
    public static List<KeptField> of(List<String> names, List<String> withTypes, List<String> renames) {
        Failure.require(!names.contains("*"), "--keep takes no '*'; name each field, as in --keep level,author");
        List<KeptField> kept = new ArrayList<>();
        names.forEach(name -> kept.add(new KeptField(name, name, DataTypes.StringType, false)));
        for (StructField field : withTypes.isEmpty() ? new StructField[0] : parse(String.join(", ", withTypes))) {
            KeptField typed = new KeptField(field.name(), field.name(), field.dataType(), true);
            int at = indexOf(field.name(), kept);
            if (at < 0 || kept.get(at).declared) {
                kept.add(typed);
            } else {
                kept.set(at, typed);
            }
        }
        for (String rename : renames) {
            String[] parts = rename.strip().split("\\s*=\\s*", 2);
            Failure.require(parts.length == 2 && !parts[1].isEmpty(), "--rename must be OLD=NEW, not '" + rename + "'");
            int at = indexOf(parts[0], kept);
            Failure.require(at >= 0, "--rename " + rename + ": '" + parts[0] + "' is not named by --keep or --keep-as");
            KeptField old = kept.get(at);
            kept.set(at, new KeptField(old.field, parts[1], old.type, old.declared));
        }
        return List.copyOf(kept);
    }

    private static StructField[] parse(String ddl) {
        StructField[] fields;
        try {
            // The lengths of CHAR and VARCHAR, and NOT NULL, are for tables to enforce.
            DataType loose = CharVarcharUtils.replaceCharVarcharWithString(StructType.fromDDL(ddl));
            fields = ((StructType) loose.asNullable()).fields();
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw Failure.usage("--keep-as must be names with types, such as 'level INT, tags ARRAY<STRING>': "
                    + Failure.explain(e));
        }
        for (StructField field : fields) {
            if (!TypedText.canRead(field.dataType())) {
                throw Failure.usage("--keep-as " + field.name() + ": text can't be read as "
                        + field.dataType().sql());
            }
        }
        return fields;
    }

    private static int indexOf(String field, List<KeptField> kept) {
        return Text.indexOf(kept.stream().map(KeptField::field).toList(), field);
    }

    public boolean isText() {
        return type.equals(DataTypes.StringType);
    }

    /** The columns as a manifest lists them. */
    public static List<String> namesAndTypes(List<KeptField> kept) {
        return kept.stream()
                .map(one -> one.column + " " + one.type.catalogString())
                .toList();
    }
}
