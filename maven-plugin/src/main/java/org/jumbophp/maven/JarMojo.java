package org.jumbophp.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.compiler.packaging.BuildRequest;
import org.jumbophp.compiler.packaging.JarBuild;
import org.jumbophp.runtime.value.PhpString;

/** Compiles the PHP sources and packs them in a jar that runs with {@code java -jar}. */
@Mojo(name = "jar", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class JarMojo extends AbstractMojo {
    /** The folder of PHP sources and the files that they read. */
    @Parameter(defaultValue = "${project.basedir}/src/main/php")
    private File sourceDirectory;

    /** The entry script, relative to the source folder. */
    @Parameter(property = "jumbo.main")
    private String main;

    /** In place of an entry script, the document root of a site, relative to the source folder. */
    @Parameter(property = "jumbo.web")
    private String web;

    /** The jar to write. */
    @Parameter(defaultValue = "${project.build.directory}/${project.build.finalName}.jar")
    private File jar;

    /** Names the folder beside the jar in which the packed files appear. */
    @Parameter(defaultValue = "${project.artifactId}")
    private String name;

    /** The ini settings to bake in. */
    @Parameter
    private Map<String, String> settings = new TreeMap<>();

    @Override
    public void execute() throws MojoFailureException {
        if ((main == null) == (web == null)) {
            throw new MojoFailureException(
                    "Set either <main>, the entry script, or <web>, the document root of a site");
        }
        List<String> definitions = settings.entrySet().stream()
                .map(setting -> PhpString.ofUtf8(setting.getKey() + "=" + setting.getValue())
                        .toString())
                .toList();
        Path sources = sourceDirectory.toPath();
        try {
            JarBuild.Summary summary = JarBuild.run(new BuildRequest(
                    sources.resolve(main != null ? main : web), sources, jar.toPath(), name, definitions));
            summary.warnings()
                    .forEach(warning -> getLog().warn(PhpString.of(warning).toUtf8()));
            getLog().info("Built " + jar);
        } catch (BuildFailure failure) {
            throw new MojoFailureException(PhpString.of(failure.getMessage()).toUtf8());
        }
    }
}
