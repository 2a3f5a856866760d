package ricochet.bench;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** DuckDB, as a floor (it converts the input to Parquet and solves nothing) and as the judge of the answers. */
public final class DuckDb {
    private DuckDb() {}

    public static void main(String[] args) throws SQLException {
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("copy (select * from read_json(" + literal(args[0])
                    + ", format = 'newline_delimited', columns = {id: 'varchar', board: 'varchar[]'})) to "
                    + literal(args[1]) + " (format parquet)");
        }
    }

    /** Fails unless both folders hold so many rows, with the same values in the given columns for each id. */
    static void requireSame(Path one, Path other, long rows, String columns) throws SQLException {
        String query = "with a as (select id, %3$s from %1$s), b as (select id, %3$s from %2$s) select (select count(*)"
                + " from a), (select count(*) from b), (select count(*) from (from a except all from b))";
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement();
                ResultSet counts = statement.executeQuery(query.formatted(files(one), files(other), columns))) {
            counts.next();
            if (counts.getLong(1) != rows || counts.getLong(2) != rows || counts.getLong(3) != 0) {
                throw new AssertionError("expected %d equal rows, but %s has %d, %s has %d, and %d differ"
                        .formatted(rows, one, counts.getLong(1), other, counts.getLong(2), counts.getLong(3)));
            }
        }
    }

    private static String files(Path folder) {
        return "read_parquet(" + literal(folder + "/*.parquet") + ")";
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
