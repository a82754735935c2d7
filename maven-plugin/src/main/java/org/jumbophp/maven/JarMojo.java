package org.jumbophp.maven;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProjectHelper;

/** Packs the PHP sources, the project's classes and its dependencies in a jar that runs with {@code java -jar}. */
@Mojo(
        name = "jar",
        defaultPhase = LifecyclePhase.PACKAGE,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
public final class JarMojo extends BuildMojo {
    /** The jar to write. */
    @Parameter(defaultValue = "${project.build.directory}/${project.build.finalName}.jar")
    private File jar;

    private final MavenProjectHelper helper;

    @Inject
    public JarMojo(MavenProjectHelper helper) {
        this.helper = helper;
    }

    @Override
    public void execute() throws MojoFailureException {
        buildJar(Accents.path(jar));
        if (project.getPackaging().equals("jar")) {
            project.getArtifact().setFile(jar);
        } else {
            helper.attachArtifact(project, "jar", jar);
        }
    }
}
