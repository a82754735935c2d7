package org.jumbophp.compiler.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.opcode.Op;
import org.jumbophp.compiler.opcode.OpArray;
import org.jumbophp.compiler.opcode.Opcode;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Finds the files that a script names through constant includes and {@code __DIR__ . '/…'}, and those that they name. */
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
        if (!Files.isRegularFile(file)
                || !found.add(file.normalize())
                || !(included || SourceFile.isNamedLikePhp(file))) {
            return;
        }
        Path folder = file.normalize().getParent();
        // With the marker in front, a path that comes from __DIR__ differs from any that the script spells out.
        String marked = Origin.ROOT_MARKER + BytePaths.fromPath(file.normalize());
        try {
            for (OpArray function : PhpCompiler.lower(
                            Files.readAllBytes(file), marked, request.options(CompileOptions.Kind.INCLUDED))
                    .functions()) {
                for (Op op : function.ops()) {
                    boolean includes = op.opcode == Opcode.INCLUDE_OR_EVAL && op.extended != Op.EVAL;
                    follow(op.op1.value(), folder, includes);
                    follow(op.op2.value(), folder, false);
                }
                followDeclared(function.declaration(), folder);
            }
        } catch (CompileFailure broken) {
            // The build reports it when it compiles the file.
        }
    }

    private void followDeclared(FunctionDeclaration function, Path folder) throws IOException {
        for (ParameterDeclaration parameter : function.parameters()) {
            follow(
                    parameter.defaultValue() == null
                            ? null
                            : parameter.defaultValue().literal(),
                    folder,
                    false);
        }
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
