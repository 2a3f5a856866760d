package ricochet.sql;

import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import ricochet.support.Text;

/** The parameters that the functions have. Each takes a string, and a board or an answer also an array of strings. */
enum Parameter {
    BOARD,
    POSITION,
    REPLY,
    SYMBOLS,
    /** A null answer is unreadable. Any other null argument makes the result null. */
    ANSWER,
    /** It always comes last, and may be left out. */
    GOAL_RULE;

    /** The type that Spark is to cast an argument to. A string keeps its own, as Spark won't cast a collation away. */
    DataType castTarget(DataType type) {
        boolean takesArray = this == BOARD || this == ANSWER;
        if (isText(type)) {
            return asString(type);
        }
        if (takesArray && type instanceof ArrayType array && isText(array.elementType())) {
            return DataTypes.createArrayType(asString(array.elementType()));
        }
        // A column of answers that are all -1, or of replies that are all counts, is read as numbers.
        boolean isWholeNumber = type.equals(DataTypes.IntegerType) || type.equals(DataTypes.LongType);
        if (isWholeNumber && (this == ANSWER || this == REPLY)) {
            return DataTypes.StringType;
        }
        throw new UnsupportedOperationException(Text.code(this) + " must be a string"
                + (takesArray ? " or an array of strings" : "") + ", not " + type.simpleString());
    }

    private static boolean isText(DataType type) {
        return type instanceof StringType || type instanceof NullType;
    }

    private static DataType asString(DataType text) {
        return text instanceof NullType ? DataTypes.StringType : text;
    }
}
