package org.jumbophp.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jumbophp.compiler.QuotedWords;
import org.jumbophp.runtime.packed.PackedProgram;

/** Builds the program and runs it. What it writes beside its sources is kept in the project's folder, where {@code clean} leaves it. */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class RunMojo extends BuildMojo {

    /** The program's arguments, separated by spaces. Quotes keep spaces in one. */
    @Parameter(property = "jumbo.args", defaultValue = " ")
    private String args;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Path jar = Path.of(project.getBuild().getDirectory(), "jumbo", name + ".jar");
        buildJar(jar);
        File root = new File(project.getBasedir(), name + ".jumbo");
        List<String> arguments =
                new ArrayList<>(List.of("-D" + PackedProgram.ROOT_PROPERTY + "=" + root, "-jar", jar.toString()));
        arguments.addAll(QuotedWords.of(args == null ? "" : args));
        int status = java(arguments);
        if (status != 0) {
            throw new MojoFailureException("The program ended with status " + status);
        }
    }
}
