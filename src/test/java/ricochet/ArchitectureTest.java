package ricochet;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import ricochet.game.Games;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPackages("ricochet")
            .that(describe(
                    "have their source in src/main",
                    type -> Files.exists(Path.of(
                            "src/main/java", type.getName().split("\\$")[0].replace('.', '/') + ".java"))));

    @Test
    void packagesDependOnlyOnThoseAboveThemInTheManual() throws IOException {
        String layout = Files.readString(Path.of("docs/development.md"))
                .split("\\| package \\|")[1]
                .split("\n\n")[0];
        List<String> order = Pattern.compile("(?m)^\\| `([\\w/]+)` \\|")
                .matcher(layout)
                .results()
                .map(row -> "ricochet." + row.group(1).replace('/', '.'))
                .toList();

        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct()).isSubsetOf(order);
        for (int i = 1; i < order.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(order.subList(0, i).toArray(String[]::new))
                    .and()
                    .doNotBelongToAnyOf(Games.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(order.get(i))
                    .check(PRODUCT);
        }
    }

    /** The JVM ignores an annotation whose class is missing, and with it the serializer that Kryo's one names. */
    @Test
    void theSolversNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage("ricochet.core", "ricochet.robots")
                .should()
                .onlyDependOnClassesThat(
                        resideInAnyPackage("ricochet.core", "ricochet.robots", "java..", "org.jspecify..")
                                .or(belongToAnyOf(DefaultSerializer.class, JavaSerializer.class)))
                .check(PRODUCT);
    }

    @Test
    void readingMakingAndDrawingBoardsNeedNoSpark() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "ricochet.result",
                        "ricochet.read.decode",
                        "ricochet.read.format",
                        "ricochet.game..",
                        "ricochet.render..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.spark..", "org.apache.hadoop..")
                .check(PRODUCT);
    }

    /** The SQL functions and the census are each made for one game. Everything else asks {@code Game}. */
    @Test
    void nothingOutsideAGamesFolderNamesIt() {
        for (String game : List.of("ricochet.game.solo..", "ricochet.game.full..")) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(game, "ricochet.sql", "ricochet.job.census")
                    .and()
                    .doNotBelongToAnyOf(Games.class)
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game)
                    .check(PRODUCT);
        }
    }

    @Test
    void readersKnowNoGameAndTheDoorsDoNotKnowEachOther() {
        Map.of("ricochet.read..", "ricochet.game..", "ricochet.datasource", "ricochet.cli")
                .forEach((user, used) -> noClasses()
                        .that()
                        .resideInAPackage(user)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(used)
                        .check(PRODUCT));
    }

    @Test
    void everyPackageSaysWhatBelongsInIt() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackageName).distinct())
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    @Test
    void noScalaCollectionTiesTheJarToOneSpark() {
        DescribedPredicate<JavaClass> collections = resideInAnyPackage("scala.collection..");
        noClasses()
                .that()
                .haveNameNotMatching("ricochet.support.spark.Scala|ricochet.datasource.*")
                .should()
                .dependOnClassesThat(collections)
                .check(PRODUCT);
        // A data source is handed its options as this map, which both lines have.
        noClasses()
                .that()
                .haveNameNotMatching("ricochet.support.spark.Scala")
                .should()
                .dependOnClassesThat(collections.and(not(name("scala.collection.immutable.Map"))))
                .check(PRODUCT);
    }

    @Test
    void nothingChangesInAStaticField() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
