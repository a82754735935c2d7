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
            Usage: jumbo build FILE [-o JAR] [-d NAME=VALUE]...   Compile a script to a jar
                   jumbo run [options] FILE [ARGS...]             Run a script, as php does
                   jumbo opcodes FILE                             Show its Zend opcodes""";

    public static void main(String[] arguments) {
        new Main().start(arguments);
    }

    @Override
    public int execute(Terminal terminal, List<String> arguments) {
        String command = arguments.isEmpty() ? "" : arguments.get(0);
        List<String> rest = arguments.subList(Math.min(1, arguments.size()), arguments.size());
        return switch (command) {
            case "run" -> new PhpCommand().execute(terminal, rest);
            case "build" -> BuildCommand.execute(terminal, rest);
            case "opcodes" -> OpcodesCommand.execute(terminal, rest);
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
