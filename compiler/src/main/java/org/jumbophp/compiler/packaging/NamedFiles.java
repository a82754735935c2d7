package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.OpUnit;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.ClassDeclaration;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.Initializer;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.UnitDeclaration;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Finds the files and folders that a script names through constant includes and {@code __DIR__ . '/…'}, and those that they name. */
final class NamedFiles {
    private final BuildRequest request;
    private final Set<Path> found = new TreeSet<>();

    private NamedFiles(BuildRequest request) {
        this.request = request;
    }

    static Set<Path> of(BuildRequest request) throws IOException {
        NamedFiles search = new NamedFiles(request);
        search.add(request.main(), true);
        return search.found;
    }

    private void add(Path file, boolean included) throws IOException {
        // The script's own folder, or one above it, could be the user's whole home.
        if (Files.isDirectory(file) && !request.main().startsWith(file.normalize()) && found.add(file.normalize())) {
            addScripts(file.normalize());
        }
        if (!Files.isRegularFile(file)
                || !found.add(file.normalize())
                || !(included || SourceFile.isNamedLikePhp(file))) {
            return;
        }
        Path folder = file.normalize().getParent();
        // With the marker in front, a path that comes from __DIR__ differs from any that the script spells out.
        String marked = Origin.ROOT_MARKER + BytePaths.fromPath(file.normalize());
        try {
            OpUnit unit =
                    PhpCompiler.lower(Files.readAllBytes(file), marked, request.options(CompileOptions.Kind.INCLUDED));
            for (Initializer value : initializers(unit.declaration())) {
                follow(value == null ? null : value.literal(), folder, false);
            }
            for (OpArray function : unit.functions()) {
                for (Op op : function.ops()) {
                    boolean includes = op.opcode == Opcode.INCLUDE_OR_EVAL && op.extended != Op.EVAL;
                    follow(op.op1.value(), folder, includes);
                    follow(op.op2.value(), folder, false);
                }
            }
        } catch (CompileFailure broken) {
            // The build reports it when it compiles the file.
        }
    }

    private void addScripts(Path directory) throws IOException {
        try (java.util.stream.Stream<Path> all = Files.walk(directory)) {
            for (Path script : all.filter(SourceFile::isNamedLikePhp).sorted().toList()) {
                add(script, false);
            }
        }
    }

    private static List<@Nullable Initializer> initializers(UnitDeclaration unit) {
        List<@Nullable Initializer> values = new ArrayList<>();
        unit.constants().forEach(constant -> values.add(constant.value()));
        unit.functions()
                .forEach(function -> function.parameters().forEach(parameter -> values.add(parameter.defaultValue())));
        for (ClassDeclaration declared : unit.classes()) {
            declared.constants().forEach(constant -> values.add(constant.value()));
            declared.properties().forEach(property -> values.add(property.defaultValue()));
        }
        return values;
    }

    private void follow(@Nullable Object literal, Path folder, boolean included) throws IOException {
        if (literal instanceof PhpArray array) {
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                follow(array.valueAt(at), folder, false);
            }
        } else if (literal instanceof PhpString string && string.indexOf(0, 0) < 0) {
            String text = string.toString();
            if (text.startsWith(Origin.ROOT_MARKER + "/")) {
                add(BytePaths.toPath(text.substring(Origin.ROOT_MARKER.length())), included);
            } else if (included && !text.startsWith("/")) {
                add(BytePaths.toPath(BytePaths.fromPath(folder) + "/" + text), true);
            }
        }
    }
}
