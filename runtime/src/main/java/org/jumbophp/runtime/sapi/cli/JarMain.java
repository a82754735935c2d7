package org.jumbophp.runtime.sapi.cli;

import java.io.IOException;
import java.util.List;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Lifecycle;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.sapi.web.WebCommand;

/** The {@code main} of a jar that Jumbo builds. */
public final class JarMain extends Launch {

    private final PackedProgram program;

    private JarMain(PackedProgram program) {
        this.program = program;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        PackedProgram program = PackedProgram.ofRunningJar();
        if (!TunedJvm.watchParent() && program.computes()) {
            TunedJvm.relaunch(arguments, program.isSite());
        }
        new JarMain(program).start(arguments);
    }

    @Override
    protected int execute(Terminal terminal, List<String> arguments) {
        if (program.isSite()) {
            return WebCommand.servePacked(program, terminal, arguments);
        }
        String main = program.main();
        Request request = new Request(new CliSapi(terminal, main, arguments), Configuration.of(program), program);
        request.executor.includedFiles.add(main);
        return Lifecycle.run(request, new Runnable() {
            @Override
            public void run() {
                Inclusion.runEntry(program.load(main));
            }
        });
    }

    @Override
    protected boolean carriesExtensions() {
        return program.carriesExtensions();
    }
}
