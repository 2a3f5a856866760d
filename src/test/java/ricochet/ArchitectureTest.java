package ricochet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("ricochet");

    @Test
    void packagesDependOneWay() {
        slices().matching("ricochet.(*)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theCoreNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("ricochet.core")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("ricochet.core", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void readingMakingAndDrawingBoardsNeedNoSpark() {
        noClasses()
                .that()
                .resideInAnyPackage("ricochet.input", "ricochet.generate", "ricochet.render", "ricochet.schema")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.spark..", "org.apache.hadoop..")
                .check(PRODUCT);
    }

    @Test
    void noScalaCollectionTiesTheJarToOneSpark() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("scala.collection..")
                .check(PRODUCT);
    }

    @Test
    void nothingChangesInAStaticField() {
        fields().that().areStatic().should().beFinal().check(PRODUCT);
    }
}
