package ricochet.read.table;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.expr;
import static org.apache.spark.sql.functions.hex;
import static org.apache.spark.sql.functions.lower;
import static org.apache.spark.sql.functions.regexp_replace;

import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.apache.parquet.hadoop.Footer;
import org.apache.parquet.hadoop.metadata.FileMetaData;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.Type;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.datasources.parquet.ParquetFileFormat;
import org.apache.spark.sql.execution.datasources.parquet.ParquetToSparkSchemaConverter;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import ricochet.support.spark.DataFrames;

/**
 * The column types of a Parquet file. Spark refuses a whole file for one type that it lacks, so it is told to read such a
 * column as the plain numbers or bytes that are stored. A UUID or a time of day then becomes its text, and nanoseconds
 * become a timestamp. Any other such type, and the items of lists and maps, stay as they are stored.
 */
final class ParquetTypes {
    private final Path file;
    private final FileMetaData metadata;
    private final ParquetToSparkSchemaConverter converter;

    ParquetTypes(Path file, FileMetaData metadata, SparkSession session) {
        this.file = file;
        this.metadata = metadata;
        this.converter =
                new ParquetToSparkSchemaConverter(session.sessionState().conf());
    }

    /** The schema that Spark is to read the file with. */
    StructType stored() {
        MessageType schema = metadata.getSchema();
        MessageType plain = new MessageType(schema.getName(), plainFields(schema));
        // Spark prefers the schema that its own writer has put into the footer, which would bring the types back.
        FileMetaData changed = plain.equals(schema) ? metadata : new FileMetaData(plain, Map.of(), "");
        return ParquetFileFormat.readSchemaFromFooter(
                new Footer(file, new ParquetMetadata(changed, List.of())), converter);
    }

    private List<Type> plainFields(GroupType group) {
        return group.getFields().stream().map(this::plain).toList();
    }

    private Type plain(Type field) {
        if (!field.isPrimitive()) {
            return field.asGroupType().withNewFields(plainFields(field.asGroupType()));
        }
        PrimitiveType type = field.asPrimitiveType();
        return sparkHas(type)
                ? type
                : new PrimitiveType(
                        type.getRepetition(), type.getPrimitiveTypeName(), type.getTypeLength(), type.getName());
    }

    /** Some versions of Spark know the types that we decode, and yet refuse to read them. */
    private boolean sparkHas(Type primitive) {
        try {
            converter.convert(new MessageType("one", primitive));
            return !isDecoded(primitive.getLogicalTypeAnnotation());
        } catch (Exception refused) { // Scala throws checked exceptions without declaring them.
            return false;
        }
    }

    /** Gives their meaning back to the columns that were read as {@link #stored()}. */
    Dataset<Row> decode(Dataset<Row> stored) {
        Dataset<Row> rows = stored;
        for (Type field : metadata.getSchema().getFields()) {
            if (needsDecoding(field)) {
                rows = rows.withColumn(field.getName(), decode(field, DataFrames.quote(field.getName())));
            }
        }
        return rows;
    }

    private static boolean needsDecoding(Type field) {
        if (field.isRepetition(Type.Repetition.REPEATED)) {
            return false;
        }
        return field.isPrimitive()
                ? isDecoded(field.getLogicalTypeAnnotation())
                : field.asGroupType().getFields().stream().anyMatch(ParquetTypes::needsDecoding);
    }

    private static boolean isDecoded(@Nullable LogicalTypeAnnotation type) {
        return type instanceof UUIDLogicalTypeAnnotation
                || type instanceof TimeLogicalTypeAnnotation
                || (type instanceof TimestampLogicalTypeAnnotation stamp && stamp.getUnit() == TimeUnit.NANOS);
    }

    /** {@code path} names the field in SQL. */
    private static Column decode(Type field, String path) {
        LogicalTypeAnnotation type = field.getLogicalTypeAnnotation();
        if (type instanceof UUIDLogicalTypeAnnotation) {
            return regexp_replace(lower(hex(col(path))), "^(.{8})(.{4})(.{4})(.{4})", "$1-$2-$3-$4-");
        }
        if (type instanceof TimeLogicalTypeAnnotation time) {
            // What follows the date, "1970-01-01 ".
            return expr("substr(string(" + withoutZone(micros(path, time.getUnit())) + "), 12)");
        }
        if (type instanceof TimestampLogicalTypeAnnotation stamp) {
            String micros = micros(path, stamp.getUnit());
            return expr(stamp.isAdjustedToUTC() ? "timestamp_micros(" + micros + ")" : withoutZone(micros));
        }
        Column struct = col(path);
        for (Type member : field.asGroupType().getFields()) {
            if (needsDecoding(member)) {
                String name = DataFrames.quote(member.getName());
                struct = struct.withField(name, decode(member, path + "." + name));
            }
        }
        return struct;
    }

    private static String micros(String path, TimeUnit unit) {
        return switch (unit) {
            case MILLIS -> "(1000L * " + path + ")";
            case MICROS -> path;
            case NANOS -> "((" + path + " - pmod(" + path + ", 1000)) div 1000)";
        };
    }

    private static String withoutZone(String micros) {
        return "timestamp_ntz'1970-01-01 00:00:00' + interval '0.000001' second * " + micros;
    }
}
