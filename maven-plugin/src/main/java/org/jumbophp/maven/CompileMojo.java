package org.jumbophp.maven;

import java.nio.file.Path;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jumbophp.compiler.packaging.JarBuild;

/** Compiles the PHP sources into the folder of classes, where the embedding API finds them. */
@Mojo(
        name = "compile",
        defaultPhase = LifecyclePhase.COMPILE,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CompileMojo extends BuildMojo {
    @Override
    public void execute() throws MojoFailureException {
        build(JarBuild::compile, Path.of(project.getBuild().getOutputDirectory()));
    }
}
