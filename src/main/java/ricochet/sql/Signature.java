package ricochet.sql;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.connector.catalog.functions.BoundFunction;
import org.apache.spark.sql.connector.catalog.functions.UnboundFunction;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import ricochet.core.GoalRule;

/** Checks a call's arguments while the query is analysed. Spark turns a refusal into an analysis error. */
record Signature(Operation operation, GoalRule defaultRule) implements UnboundFunction {
    @Override
    public String name() {
        return operation.sqlName();
    }

    @Override
    public String description() {
        return usage() + ": " + operation.description;
    }

    private String usage() {
        return name() + "(" + String.join(", ", operation.parameters()) + "[, goal_rule])";
    }

    @Override
    public BoundFunction bind(StructType arguments) {
        StructField[] given = arguments.fields();
        int required = operation.parameters().size();
        if (given.length != required && given.length != required + 1) {
            throw new UnsupportedOperationException("expected " + usage());
        }
        List<DataType> types = new ArrayList<>();
        for (int i = 0; i < given.length; i++) {
            types.add(accept(i < required ? operation.parameters().get(i) : "goal_rule", given[i].dataType()));
        }
        return new Call(operation, types, defaultRule);
    }

    /** The type that Spark is to cast an argument to. A column of answers that are all -1 is read as numbers. */
    private static DataType accept(String parameter, DataType type) {
        boolean whole = type.equals(DataTypes.IntegerType) || type.equals(DataTypes.LongType);
        if (isText(type) || (whole && parameter.equals("answer"))) {
            return DataTypes.StringType;
        }
        boolean takesArray = !parameter.equals("goal_rule");
        if (takesArray && type instanceof ArrayType array && isText(array.elementType())) {
            return DataTypes.createArrayType(DataTypes.StringType);
        }
        throw new UnsupportedOperationException(parameter + " must be a string"
                + (takesArray ? " or an array of strings" : "") + ", not " + type.simpleString());
    }

    private static boolean isText(DataType type) {
        return type instanceof StringType || type instanceof NullType;
    }
}
