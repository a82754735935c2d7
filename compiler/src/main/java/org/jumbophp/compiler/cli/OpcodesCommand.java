package org.jumbophp.compiler.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jumbophp.compiler.PhpCompiler;
import org.jumbophp.compiler.opcode.OpcodeDump;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** {@code jumbo opcodes}. */
final class OpcodesCommand {
    private OpcodesCommand() {}

    static int execute(Terminal terminal, List<String> arguments) {
        if (arguments.size() != 1) {
            return Main.misuse(terminal, "opcodes takes one file");
        }
        String path = terminal.absolute(arguments.get(0));
        try {
            Path file = BytePaths.toPath(path).toRealPath();
            CompileOptions options = new CompileOptions(CompileOptions.Kind.ENTRY, true, 1, true);
            terminal.say(OpcodeDump.of(PhpCompiler.lower(Files.readAllBytes(file), BytePaths.fromPath(file), options))
                    .stripTrailing());
            return 0;
        } catch (IOException unreadable) {
            terminal.complain("Could not open input file: " + arguments.get(0));
            return 1;
        } catch (CompileFailure failure) {
            terminal.complain(BuildFailure.of(failure, path).getMessage());
            return Main.FAILURE;
        }
    }
}
