package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpThread;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.packed.JarIndex;
import org.jumbophp.runtime.value.PhpString;

/** Compiles a program on every core, and packs it with the runtime. */
public final class JarBuild {
    private static final long COMPILER_STACK = 1L << 29;

    private final BuildRequest request;
    private final Progress progress;

    /**
     * What a build or a check found.
     *
     * @param warnings each names a file that did not compile
     * @param omitted by path, why something was left out
     */
    public record Summary(
            int files, long bytes, List<String> warnings, SortedMap<String, String> omitted, List<Finding> missing) {}

    private enum Product {
        NOTHING,
        CLASSES,
        JAR
    }

    /** Hears how far a build has come. */
    public interface Progress {
        void update(int done, int total);
    }

    private JarBuild(BuildRequest request, Progress progress) {
        this.request = request;
        this.progress = progress;
    }

    public static Summary run(BuildRequest request) throws BuildFailure {
        return run(request, (done, total) -> {});
    }

    /** A build that fails leaves any earlier jar as it was. */
    public static Summary run(BuildRequest request, Progress progress) throws BuildFailure {
        return new JarBuild(request.resolved(), progress).execute(Product.JAR);
    }

    /** Writes the compiled program alone, for a class path that has the runtime. The request's jar is a folder. */
    public static Summary compile(BuildRequest request) throws BuildFailure {
        return new JarBuild(request.resolved(), (done, total) -> {}).execute(Product.CLASSES);
    }

    /** Finds what a build would, and writes nothing. */
    public static Summary check(BuildRequest request, Progress progress) throws BuildFailure {
        return new JarBuild(request.resolved(), progress).execute(Product.NOTHING);
    }

    private Summary execute(Product product) throws BuildFailure {
        boolean writes = product != Product.NOTHING;
        try {
            if (product == Product.JAR
                    && Files.exists(request.jar())
                    && Files.isSameFile(request.jar(), request.main())) {
                throw new IOException("it is the entry script");
            }
            int libraries = forcedLibraries();
            FileSelection selection = new FileSelection(request);
            List<PackedItem> items = prepare(selection, writes);
            List<String> warnings = items.stream()
                    .map(PackedItem::problem)
                    .filter(problem -> !problem.isEmpty())
                    .toList();
            if (writes) {
                checkProblems(items, selection.main());
                boolean computes = request.isSite()
                        || items.stream().anyMatch(item -> item.code().repeats());
                JarOutput jar = new JarOutput(request.java());
                jar.addProgram(
                        new JarIndex(
                                request.name(),
                                selection.main(),
                                request.isSite(),
                                request.bakedDefinitions(),
                                computes),
                        items);
                if (product == Product.CLASSES) {
                    jar.writeProgramTo(request.jar());
                } else {
                    complete(
                            jar,
                            items.stream()
                                    .mapToInt(item -> item.code().libraries())
                                    .reduce(libraries, (left, right) -> left | right));
                }
            }
            int files = (int)
                    items.stream().filter(item -> !item.source().isDirectory()).count();
            return new Summary(
                    files,
                    product == Product.JAR ? Files.size(request.jar()) : 0,
                    warnings,
                    selection.omitted,
                    Finding.among(items, request.java().classPath()));
        } catch (IOException failure) {
            String cause = failure instanceof FileSystemException named
                    ? PhpString.ofUtf8(named.getFile()) + ": "
                            + OsException.of(failure).getMessage()
                    : failure.getMessage();
            throw new BuildFailure("Could not "
                    + (writes ? "build " + BytePaths.fromPath(request.jar()) : "check the project") + ": " + cause);
        } catch (OutOfMemoryError exhausted) {
            throw new BuildFailure(
                    "Could not " + (writes ? "build " + BytePaths.fromPath(request.jar()) : "check the project") + ": "
                            + PhpCompiler.heapShortage());
        }
    }

    /** The user's own version of an optional library wins over Jumbo's. */
    private void complete(JarOutput jar, int libraries) throws IOException {
        if (!request.java().classPath().isEmpty()) {
            jar.addLibraries(0);
            jar.addClassPath(request.java().classPath());
        }
        jar.addLibraries(libraries);
        jar.writeTo(request.jar());
    }

    private int forcedLibraries() throws BuildFailure {
        Map<String, Library> optional = new TreeMap<>();
        Stream.of(Library.values())
                .filter(Library::isOptional)
                .forEach(library -> optional.put(Names.lower(library.name()), library));
        int bits = request.isSite() ? Library.WEB.bit() : 0;
        for (String name : request.choices().forced()) {
            if (!optional.containsKey(name)) {
                throw new BuildFailure(
                        "There is no library " + name + ". Choose among " + String.join(", ", optional.keySet()));
            }
            bits |= optional.get(name).bit();
        }
        return bits;
    }

    private void checkProblems(List<PackedItem> items, String main) throws BuildFailure {
        List<String> fatal = new ArrayList<>();
        for (PackedItem item : items) {
            String path = item.source().path();
            boolean needsSource =
                    request.choices().stripsSources() && item.code().unitSize() == 0;
            if (!item.problem().isEmpty()
                    && (path.equals(main)
                            || needsSource
                            || request.choices().strictness().covers(path))) {
                fatal.add(item.problem());
            }
        }
        if (!fatal.isEmpty()) {
            throw new BuildFailure(String.join("\n", fatal));
        }
    }

    private List<PackedItem> prepare(FileSelection selection, boolean generates) throws IOException {
        CompileOptions entry = request.options(CompileOptions.Kind.ENTRY);
        CompileOptions included = request.options(CompileOptions.Kind.INCLUDED);
        ExecutorService pool = Executors.newFixedThreadPool(
                Runtime.getRuntime().availableProcessors(), task -> new PhpThread(task, "jumbo-build", COMPILER_STACK));
        try {
            List<Future<PackedItem>> tasks = new ArrayList<>();
            String main = selection.main();
            for (SourceFile file : selection.files.values()) {
                tasks.add(pool.submit(() -> PackedItem.of(
                        file,
                        file.path().equals(main) ? entry : included,
                        request.choices().stripsSources(),
                        generates)));
            }
            List<PackedItem> items = new ArrayList<>();
            for (Future<PackedItem> task : tasks) {
                items.add(task.get());
                progress.update(items.size(), tasks.size());
            }
            return items;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            throw failure.getCause() instanceof IOException cause
                    ? cause
                    : new IOException(failure.getCause().toString(), failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        } finally {
            pool.shutdownNow();
        }
    }
}
