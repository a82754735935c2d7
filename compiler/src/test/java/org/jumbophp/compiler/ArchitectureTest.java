package org.jumbophp.compiler;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.jumbophp");

    @Test
    void theRuntimeDoesNotKnowTheCompiler() {
        noClasses()
                .that()
                .resideInAPackage("..runtime..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jumbophp.compiler..")
                .check(CLASSES);
    }

    @Test
    void theEngineKnowsNoExtensionOrInterface() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..runtime.engine..",
                        "..runtime.object..",
                        "..runtime.value..",
                        "..runtime.memory..",
                        "..runtime.link..",
                        "..runtime.ops..",
                        "..runtime.os..",
                        "..runtime.declaration..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..runtime.ext..", "..runtime.sapi..")
                .check(CLASSES);
    }

    @Test
    void extensionsKnowNoInterface() {
        noClasses()
                .that()
                .resideInAPackage("..runtime.ext..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..runtime.sapi..")
                .check(CLASSES);
    }

    @Test
    void eachStageReadsOnlyWhatTheOneBeforeItMakes() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("syntax")
                .definedBy("..compiler.syntax..")
                .layer("lowering")
                .definedBy("..compiler.lowering..")
                .layer("opcode")
                .definedBy("..compiler.opcode..")
                .layer("analysis")
                .definedBy("..compiler.analysis..")
                .layer("codegen")
                .definedBy("..compiler.codegen..")
                .whereLayer("syntax")
                .mayOnlyBeAccessedByLayers("lowering")
                .whereLayer("lowering")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("analysis")
                .mayOnlyBeAccessedByLayers("codegen")
                .whereLayer("codegen")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }
}
