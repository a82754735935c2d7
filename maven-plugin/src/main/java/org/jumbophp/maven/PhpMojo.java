package org.jumbophp.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What every goal knows of the project. */
abstract class PhpMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    /** The folder of PHP sources and the files that they read. */
    @Parameter(property = "jumbo.sourceDirectory", defaultValue = "${project.basedir}/src/main/php")
    File sourceDirectory;

    /** Folders to put on the include path, and to pack at their own paths. */
    @Parameter
    List<File> libs = new ArrayList<>();

    /** The ini settings. */
    @Parameter
    private Map<String, String> settings = new TreeMap<>();

    final List<String> definitions() {
        return settings.entrySet().stream()
                .map(setting -> setting.getKey() + "=" + (setting.getValue() == null ? "" : setting.getValue()))
                .toList();
    }

    /** The project's classes and its dependencies. Jumbo itself is left out, since the plugin supplies it. */
    final List<Path> classPath() {
        List<File> entries = new ArrayList<>(List.of(new File(project.getBuild().getOutputDirectory())));
        for (Artifact artifact : project.getArtifacts()) {
            boolean isJumbo = artifact.getDependencyTrail().stream()
                    .skip(1)
                    .anyMatch(link -> link.startsWith("org.jumbophp:jumbo-"));
            if (!isJumbo && artifact.getArtifactHandler().isAddedToClasspath()) {
                entries.add(artifact.getFile());
            }
        }
        return entries.stream().filter(File::exists).map(File::toPath).toList();
    }

    /** Runs the JVM that Maven runs on, in the project's folder, and returns its exit status. */
    final int java(List<String> arguments) throws MojoExecutionException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(arguments);
        Process child = null;
        try {
            child = new ProcessBuilder(Accents.command(command))
                    .directory(project.getBasedir())
                    .inheritIO()
                    .start();
            return child.waitFor();
        } catch (IOException failure) {
            throw new MojoExecutionException("Could not start Java: " + failure.getMessage(), failure);
        } catch (InterruptedException stopped) {
            child.destroy();
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted", stopped);
        }
    }
}
