package org.jumbophp.runtime.sapi.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.CompileOptions;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Unit;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.web.WebCommand;
import org.jumbophp.runtime.value.PhpString;

/** Stands in for {@code php}. */
public final class PhpCommand extends Launch {
    private static final String USAGE = """
            Usage: jumbo run [options] [-f] FILE [--] [ARGS...]
                   jumbo run [options] -r CODE [--] [ARGS...]
                   jumbo run [options] -S HOST:PORT [-t FOLDER] [ROUTER]

              -d NAME=VALUE  Set an ini entry
              -c PATH        Read this php.ini, or the one in this folder
              -l             Only check the syntax
              -m             List the extensions
              -v             Show the version

            With no FILE, the script is read from standard input.""";

    /** As the {@code PHP_BINARY} of a built jar, this command has that jar's files and settings. */
    private static @Nullable PackedProgram program;

    public static void main(String[] arguments) {
        program = PackedProgram.ofRunningJarOrNull();
        new PhpCommand().start(arguments);
    }

    @Override
    public int execute(Terminal terminal, List<String> arguments) {
        PhpOptions options;
        try {
            options = new PhpOptions(arguments);
        } catch (IllegalArgumentException misuse) {
            terminal.complain(misuse.getMessage() + "\n" + USAGE);
            return 1;
        }
        switch (options.action) {
            case 'h' -> terminal.say(USAGE);
            case 'v' ->
                terminal.say("PHP " + Version.PHP + " (cli) (Jumbo, on Java "
                        + Runtime.version().feature() + ")");
            case 'm' -> terminal.say(extensions());
            case 'l' -> {
                return checkAll(terminal, options);
            }
            default -> {
                return options.listen == null
                        ? run(terminal, options, options.file)
                        : WebCommand.serveFolder(
                                options.listen,
                                options.documentRoot,
                                options.file,
                                settings(terminal, options),
                                terminal);
            }
        }
        return 0;
    }

    private static String extensions() {
        List<String> names = Builtins.extensions();
        names.sort(String.CASE_INSENSITIVE_ORDER);
        return "[PHP Modules]\n" + String.join("\n", names) + "\n\n[Zend Modules]\n";
    }

    private static int checkAll(Terminal terminal, PhpOptions options) {
        int worst = 0;
        for (int i = -1; i < options.arguments.size(); i++) {
            String file = i < 0 ? options.file : options.arguments.get(i);
            int status = run(terminal, options, file);
            if (status != 1) {
                terminal.say((status == 0 ? "No syntax errors detected in " : "Errors parsing ")
                        + (file == null ? CliSapi.STANDARD_INPUT : file));
            }
            worst = Math.max(worst, status);
        }
        return worst;
    }

    private static int run(Terminal terminal, PhpOptions options, @Nullable String file) {

        FileSystem files = program == null ? Disk.INSTANCE : program.fileSystem();
        Script script;
        try {
            if (options.code != null) {
                script = new Script(
                        PhpString.of(options.code).toByteArray(), "Command line code", CompileOptions.Kind.EVAL, false);
            } else if (file == null) {
                script = new Script(
                        readAll(terminal.input()),
                        CliSapi.STANDARD_INPUT,
                        CompileOptions.Kind.ENTRY,
                        options.action == 'l');
            } else {
                String path = terminal.absolute(file);
                FileStatus status = files.status(path, true);
                script = new Script(
                        files.readAll(path),
                        status != null && status.type() == FileStatus.REGULAR ? files.realPath(path) : path,
                        CompileOptions.Kind.ENTRY,
                        options.action == 'l');
            }
        } catch (IOException unreadable) {
            terminal.complain("Could not open input file: " + file);
            return 1;
        }
        return Lifecycle.run(
                new Request(
                        new CliSapi(terminal, file == null ? "" : file, options.arguments),
                        settings(terminal, options),
                        program),
                script);
    }

    private static Map<String, String> settings(Terminal terminal, PhpOptions options) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String definition : program == null ? List.<String>of() : program.definitions()) {
            Configuration.define(settings, definition, terminal);
        }
        if (!options.skipsIni || options.iniPath != null) {
            Configuration.readFiles(settings, options.iniPath, terminal);
        }
        for (String definition : options.definitions) {
            Configuration.define(settings, definition, terminal);
        }
        return settings;
    }

    private static final class Script implements Runnable {
        private final byte[] source;
        private final String name;
        private final CompileOptions.Kind kind;
        private final boolean onlyChecks;

        Script(byte[] source, String name, CompileOptions.Kind kind, boolean onlyChecks) {
            this.source = source;
            this.name = name;
            this.kind = kind;
            this.onlyChecks = onlyChecks;
        }

        @Override
        public void run() {
            if (onlyChecks) {
                Unit.replayDiagnostics(
                        Inclusion.compile(source, name, kind).declaration.diagnostics(), name);
                return;
            }
            if (name.startsWith("/")) {
                Request.current().executor.includedFiles.add(name);
            }
            boolean prepends = Inclusion.runConfigured("auto_prepend_file");
            boolean alone = !prepends
                    && Request.current().core.string("auto_append_file").isEmpty();
            Inclusion.runEntry(
                    program != null && program.contains(name)
                            ? Inclusion.loadPacked(program, name)
                            : Inclusion.compile(source, name, alone ? kind : CompileOptions.Kind.INCLUDED));
            Inclusion.runConfigured("auto_append_file");
        }
    }

    /** The JDK's own method for this seeks, which fails on a pipe. */
    private static byte[] readAll(InputStream input) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        input.transferTo(all);
        return all.toByteArray();
    }
}
