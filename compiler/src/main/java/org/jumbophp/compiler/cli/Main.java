package org.jumbophp.compiler.cli;

import java.util.List;
import org.jumbophp.runtime.sapi.cli.Launch;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** Sends each subcommand to its class. */
public final class Main extends Launch {
    static final int MISUSE = 2;
    static final int FAILURE = 255;

    private static final String USAGE = """
            Usage: jumbo build FILE|DIR [options]       Compile a script or a project to a jar
                   jumbo check FILE|DIR [options]       List syntax errors and missing built-ins
                   jumbo run [options] FILE [ARGS...]   Run a script, as php does
                   jumbo opcodes FILE                   Show its Zend opcodes
                   jumbo explain [--bytecode] FILE      Show its types, calls and object layouts

            Options of build and check:
              -o JAR            Where to write the jar
              -d NAME=VALUE     Bake in an ini setting
              --main FILE       The project's entry script (default: the bin of composer.json)
              --web DIR         Serve the project as a site, from this document root
              --lib DIR         Also pack DIR at its own path, and put it on include_path
              --include GLOB    Pack files that are left out by default
              --exclude GLOB    Leave files out
              --with NAME       Carry a library that the source does not name, such as sqlite
              --class-path JARS Pack Java libraries for scripts to use, separated by colons
              --strip-sources   Leave PHP source text out
              --strict          Fail if any file does not compile""";

    public static void main(String[] arguments) {
        new Main().start(arguments);
    }

    @Override
    public int execute(Terminal terminal, List<String> arguments) {
        String command = arguments.isEmpty() ? "" : arguments.get(0);
        List<String> rest = arguments.subList(Math.min(1, arguments.size()), arguments.size());
        return switch (command) {
            case "run" -> new PhpCommand().execute(terminal, rest);
            case "build", "check" -> BuildCommand.execute(terminal, rest, command.equals("build"));
            case "opcodes", "explain" -> InspectCommand.execute(terminal, command, rest);
            case "help", "--help", "-h" -> {
                terminal.say(USAGE);
                yield 0;
            }
            default -> misuse(terminal, command.isEmpty() ? "No command given" : "Unknown command " + command);
        };
    }

    static int misuse(Terminal terminal, String problem) {
        terminal.complain(problem + "\n" + USAGE);
        return MISUSE;
    }
}
