package ricochet.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import ricochet.read.files.InputFiles;
import ricochet.read.record.ReadSettings;
import ricochet.read.table.InputTable;
import ricochet.read.table.ParquetFiles;
import ricochet.read.table.ParquetTable;
import ricochet.read.table.PlanFiles;
import ricochet.support.Failure;
import ricochet.support.spark.Sessions;
import ricochet.support.spark.Spark;
import ricochet.support.storage.Storage;

/** What a user has given as input. */
public sealed interface Input {
    /** The input as the manifest lists it. */
    List<String> names(Spark spark) throws IOException;

    /** The files that would be read now, as far as they are known. */
    List<Path> files(Spark spark);

    /** {@code isOutput} tells by its {@link Storage#identity} whether a path is one that the run will replace. */
    OpenedInput open(Spark spark, ReadSettings reading, Predicate<String> isOutput) throws IOException;

    /** Files, folders and globs. */
    record Paths(List<String> paths) implements Input {
        @Override
        public List<String> names(Spark spark) throws IOException {
            List<String> names = new ArrayList<>();
            for (String path : paths) {
                names.add(Storage.display(Storage.path(path, spark.hadoop())));
            }
            return names;
        }

        @Override
        public List<Path> files(Spark spark) {
            return InputFiles.list(paths, spark.hadoop(), path -> false).files().stream()
                    .map(FileStatus::getPath)
                    .toList();
        }

        @Override
        public OpenedInput open(Spark spark, ReadSettings reading, Predicate<String> isOutput) throws IOException {
            InputFiles listing = InputFiles.list(paths, spark.hadoop(), isOutput);
            List<FileStatus> files = listing.files();
            List<FileStatus> parquet =
                    ParquetFiles.among(files, reading.options().format(), spark.hadoop());
            List<InputTable> tables = ParquetTable.of(parquet, spark).stream()
                    .map(table -> boards(table, spark.session()))
                    .toList();

            Set<FileStatus> inTables = Set.copyOf(parquet);
            List<FileStatus> text =
                    files.stream().filter(file -> !inTables.contains(file)).toList();
            return new OpenedInput(spark, reading, text, tables, listing);
        }

        private static InputTable boards(ParquetTable table, SparkSession host) {
            return new InputTable(table.name(), table.read(Sessions.forRowsOf(table.rowBytes(), host)));
        }
    }

    /** A table or view of Spark's catalogs. It is looked up again for each use. */
    static Input table(String name) {
        return new Rows(name, "the table " + name, session -> {
            try {
                return session.table(name);
            } catch (Exception e) { // Scala throws checked exceptions without declaring them.
                if (e instanceof AnalysisException) {
                    throw Failure.usage("--table " + name + ": " + Failure.explain(e));
                }
                throw e;
            }
        });
    }

    /** A table or a DataFrame: its name in the manifest, what messages call it, and its rows. */
    record Rows(String listed, String name, Function<SparkSession, Dataset<Row>> source) implements Input {
        @Override
        public List<String> names(Spark spark) {
            return List.of(listed);
        }

        @Override
        public List<Path> files(Spark spark) {
            return PlanFiles.of(source.apply(spark.session()));
        }

        @Override
        public OpenedInput open(Spark spark, ReadSettings reading, Predicate<String> isOutput) {
            Dataset<Row> rows = source.apply(spark.session());
            for (Path file : PlanFiles.of(rows)) {
                if (isOutput.test(Storage.identity(file))) {
                    throw Failure.usage(name + " is read from " + Storage.display(file)
                            + ", which is part of the output that this run would replace; choose another --output");
                }
            }
            List<InputTable> tables = List.of(InputTable.withoutPlaces(name, rows));
            return new OpenedInput(spark, reading, List.of(), tables, InputFiles.none(spark.hadoop()));
        }
    }
}
