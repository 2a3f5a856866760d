package ricochet;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;
import ricochet.cli.Cli;
import ricochet.testing.Parquet;

/** What was written against a release keeps working: its Java code, its command lines, its SQL and its options. */
class PublicInterfaceTest {
    /** An option at the start of its line in the help, with "=" if it takes a value. */
    private static final Pattern FLAG = Pattern.compile("^ {2}(?:(-\\w), | {4})(--[a-z-]+=?)", Pattern.MULTILINE);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0"})
    void holdsEverySignatureOf(String release) throws Exception {
        List<String> released = Files.readAllLines(Path.of("src/test/resources", release, "interface.txt"));
        List<String> current = new ArrayList<>();
        for (String line : released) {
            if (!line.startsWith(" ")) {
                current.addAll(listing(Class.forName(line)));
            }
        }

        assertThat(current).containsAll(released);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/1.1.0/flags.txt", delimiter = '|')
    void aCommandHasItsReleasedFlags(String command, String flags) {
        String help = Cli.run(command, "--help").succeeded().out();

        assertThat(FLAG.matcher(help).results().flatMap(flag -> Stream.of(flag.group(1), flag.group(2))))
                .contains(flags.split(" "));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/1.1.0/functions.txt", delimiter = '|')
    void aFunctionGivesItsReleasedTypeAndValue(String call, String type, String value) {
        SparkSession spark = Cli.session().newSession();
        spark.conf().set("spark.sql.catalog.ricochet", "ricochet.sql.RicochetCatalog");

        assertThat(spark.sql("select typeof(v), string(v) from (select ricochet." + call + " v)")
                        .first())
                .isEqualTo(RowFactory.create(type, value));
    }

    @Test
    void theDataSourceReadsWithTheOptionsOfRelease110() throws Exception {
        Path maze = Files.writeString(
                folder.resolve("maze.txt"),
                "{\"name\": \"café\", \"grid\": [\"000\"], \"start\": [0, 0], \"end\": [0, 1], \"a\": 1, \"b\": 2}",
                StandardCharsets.ISO_8859_1);

        Dataset<Row> results = Cli.session()
                .read()
                .format("ricochet")
                .options(Map.of("inputFormat", "jsonl", "encoding", "windows-1252", "symbols", "01RG"))
                .options(Map.of("idField", "name", "boardField", "grid", "robotField", "start", "goalField", "end"))
                .options(Map.of("keep", "a", "keepAs", "b INT", "rename", "a=first"))
                .options(Map.of("goalRule", "pass", "metrics", "true", "noBoard", "true"))
                .load(maze.toString());

        assertThat(results.columns()).doesNotContain("board");
        assertThat(results.select("id", "moves", "optimal_solutions", "first", "b")
                        .first()
                        .mkString(" "))
                .isEqualTo("café 1 1 1 2");
    }

    @Test
    void theDataSourceWritesAndReadsATableWithTheOptionsOfRelease110() {
        SparkSession spark = Cli.session();
        Dataset<Row> position = spark.sql("select 'RG./..H' board");
        position.write().format("ricochet").option("game", "robots").save(folder.toString());

        position.write()
                .format("ricochet")
                .options(Map.of("game", "robots", "maxStates", "1", "maxInvalid", "0", "overwrite", "true"))
                .save(folder.toString());
        Dataset<Row> again = spark.read()
                .format("ricochet")
                .options(Map.of("game", "robots", "table", "parquet.`" + folder + "/results`"))
                .load();

        assertThat(Parquet.column(folder.resolve("results"), "status")).containsExactly("undecided");
        assertThat(again.select("path").first().getString(0)).isEqualTo("1U 0R");
    }

    /** A type's name, then what it offers. An enum's constants are one line, as one more would break a switch. */
    static List<String> listing(Class<?> type) {
        Stream<String> constants = Stream.ofNullable(type.getEnumConstants())
                .map(values -> "has the constants " + Arrays.toString(values));
        Stream<String> supertypes = Stream.concat(
                        Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(Type::getTypeName)
                .map(name -> "is a " + name);
        Stream<String> facts = Stream.of(
                        Stream.of(type.toGenericString()),
                        Stream.concat(supertypes, constants).map(fact -> type.getName() + " " + fact),
                        Stream.of(type.getConstructors())
                                .map(Constructor::toGenericString)
                                .sorted(),
                        Stream.of(type.getFields())
                                .filter(field -> field.getDeclaringClass() == type && !field.isEnumConstant())
                                .map(Field::toGenericString)
                                .sorted(),
                        Stream.of(type.getMethods())
                                .filter(method -> method.getDeclaringClass() == type)
                                .map(Method::toGenericString)
                                .sorted())
                .flatMap(lines -> lines);
        return Stream.concat(Stream.of(type.getName()), facts.map(fact -> "  " + fact))
                .toList();
    }
}
