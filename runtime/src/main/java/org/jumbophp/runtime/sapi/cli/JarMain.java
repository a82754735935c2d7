package org.jumbophp.runtime.sapi.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.value.PhpString;

/** The {@code main} of a jar that Jumbo builds. */
public final class JarMain extends Launch {
    private static final String SETTING_PREFIX = "php.";

    private final PackedProgram program;

    private JarMain(PackedProgram program) {
        this.program = program;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        PackedProgram program = PackedProgram.ofRunningJar();
        if (!TunedJvm.watchParent() && program.computes()) {
            TunedJvm.relaunch(arguments);
        }
        new JarMain(program).start(arguments);
    }

    @Override
    protected int execute(Terminal terminal, List<String> arguments) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String definition : program.definitions()) {
            Configuration.define(settings, definition);
        }
        for (Map.Entry<Object, Object> property : System.getProperties().entrySet()) {
            if (property.getKey() instanceof String name && name.startsWith(SETTING_PREFIX)) {
                Configuration.define(
                        settings,
                        PhpString.ofUtf8(name.substring(SETTING_PREFIX.length()) + "=" + property.getValue())
                                .toString());
            }
        }
        String main = program.main();
        Request request = new Request(new CliSapi(terminal, main, arguments), settings, program);
        request.executor.includedFiles.add(main);
        return Lifecycle.run(request, new Runnable() {
            @Override
            public void run() {
                Inclusion.runEntry(program.load(main));
            }
        });
    }
}
