package org.jumbophp.processor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Writes a module for each Java class that declares built-ins, and one registry of them all. */
@SupportedAnnotationTypes("*")
@SupportedOptions(BuiltinProcessor.REGISTRY_OPTION)
public final class BuiltinProcessor extends AbstractProcessor {
    static final String REGISTRY_OPTION = "jumbo.registry";

    static final String RUNTIME_REGISTRY = "org.jumbophp.runtime.builtin.RuntimeRegistry";

    private final List<Entry> entries = new ArrayList<>();
    private final Set<String> compiled = new HashSet<>();
    private boolean done;

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (done) {
            return false;
        }
        done = true;
        try {
            for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
                visit(type);
            }
            String registry = processingEnv.getOptions().getOrDefault(REGISTRY_OPTION, defaultRegistry());
            new RegistryWriter(processingEnv, registry).write(entries, compiled);
        } catch (IOException failure) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "Cannot write built-ins: " + failure);
        }
        return false;
    }

    /** An extension that is compiled apart from the runtime gets a registry in its own first package. */
    private String defaultRegistry() {
        String first = entries.stream()
                .map(Entry::module)
                .min(Comparator.naturalOrder())
                .orElse(RUNTIME_REGISTRY);
        return first.startsWith("org.jumbophp.runtime.")
                ? RUNTIME_REGISTRY
                : first.substring(0, first.lastIndexOf('.')) + ".JumboRegistry";
    }

    private void visit(TypeElement type) throws IOException {
        compiled.add(type.getQualifiedName().toString());
        try {
            entries.addAll(new ModuleWriter(processingEnv, type).write());
        } catch (InvalidBuiltin invalid) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, invalid.getMessage(), invalid.element);
        }
        for (TypeElement nested : ElementFilter.typesIn(type.getEnclosedElements())) {
            visit(nested);
        }
    }
}
