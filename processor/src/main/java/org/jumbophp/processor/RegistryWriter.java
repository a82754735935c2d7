package org.jumbophp.processor;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/**
 * Writes the registry: a hash table whose buckets are string constants, so that it costs nothing to set up.
 *
 * <p>The entries are also kept in a file beside the classes. A compilation of a few sources replaces only their own.
 */
final class RegistryWriter {
    static final int NO_HOOKS = -1;
    static final int LAZY_HOOKS = 0;
    static final int EAGER_HOOKS = 1;

    private static final int BUCKETS = 512;
    private static final String SERVICE_FILE = "META-INF/services/org.jumbophp.runtime.builtin.Registry";

    private final ProcessingEnvironment environment;
    private final String className;
    private final String listName;

    RegistryWriter(ProcessingEnvironment environment, String className) {
        this.environment = environment;
        this.className = className;
        listName = "META-INF/jumbo/" + className + ".tsv";
    }

    void write(List<Entry> fresh, Set<String> compiled) throws IOException {
        List<Entry> entries = new ArrayList<>(fresh);
        for (Entry earlier : readEarlier()) {
            if (!compiled.contains(earlier.owner())
                    && environment.getElementUtils().getTypeElement(earlier.owner()) != null) {
                entries.add(earlier);
            }
        }
        if (entries.isEmpty()) {
            return;
        }
        entries.sort(Comparator.comparing(Entry::module));
        Filer filer = environment.getFiler();
        try (Writer writer = filer.createResource(StandardLocation.CLASS_OUTPUT, "", listName)
                .openWriter()) {
            for (Entry entry : entries) {
                writer.write(entry.toLine() + "\n");
            }
        }
        generate(withExtensions(entries)).save(filer, className);
        if (!className.equals(BuiltinProcessor.RUNTIME_REGISTRY)) {
            try (Writer writer = filer.createResource(StandardLocation.CLASS_OUTPUT, "", SERVICE_FILE)
                    .openWriter()) {
                writer.write(className + "\n");
            }
        }
    }

    private List<Entry> readEarlier() throws IOException {
        Path list = Path.of(environment
                .getFiler()
                .getResource(StandardLocation.CLASS_OUTPUT, "", listName)
                .toUri());
        return Files.exists(list)
                ? Files.readAllLines(list).stream().map(Entry::parse).toList()
                : List.of();
    }

    /** Refuses duplicates, and adds an entry for each extension that has no class of its own. */
    private Collection<Entry> withExtensions(List<Entry> entries) {
        Map<String, Entry> byKey = new LinkedHashMap<>();
        Map<String, String> declaredNames = new HashMap<>();
        for (Entry entry : entries) {
            if (entry.key().startsWith("e")) {
                declaredNames.put(entry.extension(), entry.key().substring(1));
            }
        }
        for (Entry entry : entries) {
            String extension = declaredNames.getOrDefault(entry.extension(), entry.extension());
            Entry other = byKey.put(
                    entry.key(),
                    new Entry(entry.key(), entry.owner(), entry.module(), entry.member(), extension, entry.detail()));
            if (other != null) {
                String message =
                        entry.key().substring(1) + " is declared in " + other.owner() + " and " + entry.owner();
                environment.getMessager().printMessage(Diagnostic.Kind.ERROR, message);
            }
        }
        for (Entry entry : List.copyOf(byKey.values())) {
            String extension = entry.extension();
            String name = extension.equals("core") ? "Core" : extension;
            byKey.putIfAbsent(
                    "e" + extension, new Entry("e" + extension, "", entry.module(), NO_HOOKS, extension, name));
        }
        return byKey.values();
    }

    private Source generate(Collection<Entry> entries) {
        List<String> modules = entries.stream().map(Entry::module).distinct().toList();
        Map<Integer, String> constructors = new TreeMap<>();
        Map<Integer, String> buckets = new TreeMap<>();
        List<String> eager = new ArrayList<>();
        Elements elements = environment.getElementUtils();
        for (Entry entry : entries) {
            int module = modules.indexOf(entry.module());
            constructors.put(module, "new " + entry.module() + "()");
            String row = "\n" + entry.key() + "\t" + module + "\t" + entry.member() + "\t" + entry.extension() + "\t"
                    + entry.detail();
            buckets.merge(entry.key().hashCode() & BUCKETS - 1, row, String::concat);
            if (entry.key().startsWith("e") && entry.member() == EAGER_HOOKS) {
                eager.add(", " + elements.getConstantExpression(entry.extension()));
            }
        }
        for (int i = 0; i < BUCKETS; i++) {
            buckets.put(i, elements.getConstantExpression(buckets.getOrDefault(i, "") + "\n"));
        }
        int dot = className.lastIndexOf('.');
        String simpleName = className.substring(dot + 1);
        Source source = new Source();
        source.line("package " + className.substring(0, dot) + ";");
        source.line("@javax.annotation.processing.Generated(\"" + BuiltinProcessor.class.getName() + "\")");
        source.line("@SuppressWarnings(\"all\")");
        source.open("public final class " + simpleName + " extends org.jumbophp.runtime.builtin.Registry");
        source.open("public " + simpleName + "()");
        source.line("super(" + BUCKETS + ", " + modules.size() + String.join("", eager) + ");");
        source.close();
        source.table("String bucket(int index)", "index", buckets);
        source.table("Object newModule(int index)", "index", constructors);
        source.close();
        return source;
    }
}
