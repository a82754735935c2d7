package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.analysis.InternalCompilerError;
import org.jumbophp.compiler.codegen.UnitCompiler;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.packed.JarIndex;
import org.jumbophp.runtime.packed.StoredUnit;

/** Compiles a program and packs it with the runtime. */
public final class JarBuild {
    private final BuildRequest request;
    private final List<JarIndex.File> packed = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private boolean computes;

    /** What a build did. Each warning names a file that did not compile. */
    public record Summary(int files, long bytes, List<String> warnings) {}

    private JarBuild(BuildRequest request) {
        this.request = request;
    }

    /** A build that fails leaves any earlier jar as it was. */
    public static Summary run(BuildRequest request) throws BuildFailure {
        if (!Files.isRegularFile(request.main())) {
            throw new BuildFailure("Could not open input file: " + BytePaths.fromPath(request.main()));
        }
        try {
            Path folder = request.folder() == null ? null : request.folder().toRealPath();
            return new JarBuild(new BuildRequest(
                            request.main().toRealPath(), folder, request.jar(), request.name(), request.definitions()))
                    .build();
        } catch (IOException failure) {
            throw new BuildFailure(
                    "Could not build " + BytePaths.fromPath(request.jar()) + ": " + failure.getMessage());
        }
    }

    static boolean isNamedLikePhp(Path file) {
        String name = file.toString();
        return name.endsWith(".php") || name.endsWith(".inc") || name.endsWith(".phtml");
    }

    private Set<Path> files() throws IOException {
        if (request.folder() == null) {
            return NamedFiles.of(request);
        }
        try (Stream<Path> all = Files.walk(request.folder())) {
            return all.filter(Files::isRegularFile).collect(Collectors.toCollection(TreeSet::new));
        }
    }

    private Summary build() throws IOException, BuildFailure {
        Set<Path> files = files();
        Path root = request.folder() != null ? request.folder() : request.main().getParent();
        for (Path file : files) {
            while (!file.startsWith(root)) {
                root = root.getParent();
            }
        }
        try (JarOutput jar = new JarOutput(request.jar())) {
            for (Path file : files) {
                pack(jar, file, placed(root, file));
            }
            new JarIndex(request.name(), placed(root, request.main()), request.definitions(), computes, packed)
                    .write(jar.open(JarIndex.ENTRY));
            jar.addRuntime();
            jar.commit();
        }
        return new Summary(files.size(), Files.size(request.jar()), warnings);
    }

    private static String placed(Path root, Path file) {
        return Origin.ROOT_MARKER
                + BytePaths.fromPath(file)
                        .substring(
                                root.getParent() == null
                                        ? 0
                                        : BytePaths.fromPath(root).length());
    }

    private void pack(JarOutput jar, Path file, String path) throws IOException, BuildFailure {
        byte[] content = Files.readAllBytes(file);
        boolean isMain = file.equals(request.main());
        boolean compiled = false;
        try {
            if (isMain || isNamedLikePhp(file)) {
                CompileOptions options = request.optionsFor(file);
                OpUnit unit = PhpCompiler.lower(content, path, options);
                StoredUnit.write(
                        jar.open(JarIndex.unitEntry(packed.size())),
                        unit.declaration(),
                        new UnitCompiler(unit, options).compileAll());
                computes |= repeats(unit);
                compiled = true;
            }
        } catch (CompileFailure failure) {
            BuildFailure described = BuildFailure.of(failure, BytePaths.fromPath(file));
            if (isMain) {
                throw described;
            }
            warnings.add(described.getMessage());
        } catch (InternalCompilerError fault) {
            throw new BuildFailure(fault.getMessage().replace(path, BytePaths.fromPath(file)));
        }
        jar.open(JarIndex.contentEntry(packed.size())).write(content);
        packed.add(new JarIndex.File(path, compiled));
    }

    /** Whether any of a unit's code can run more than once. */
    private static boolean repeats(OpUnit unit) {
        List<Op> ops = unit.functions().get(0).ops();
        boolean repeats = unit.functions().size() > 1;
        for (int i = 0; i < ops.size(); i++) {
            repeats |=
                    ops.get(i).opcode == Opcode.INCLUDE_OR_EVAL || (ops.get(i).target >= 0 && ops.get(i).target <= i);
        }
        return repeats;
    }
}
