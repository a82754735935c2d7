package org.jumbophp.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jumbophp.compiler.phpt.PhptReport;
import org.jumbophp.runtime.sapi.cli.PhpCommand;
import org.jumbophp.runtime.sapi.cli.TunedJvm;

/** Runs the project's .phpt and PHPUnit tests, with the source folder on the include path. */
@Mojo(
        name = "test",
        defaultPhase = LifecyclePhase.TEST,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class TestMojo extends PhpMojo {
    /** The folder of tests: files named *.phpt, and PHPUnit's *Test.php. */
    @Parameter(defaultValue = "${project.basedir}/src/test/php")
    private File testSourceDirectory;

    /** PHPUnit's script or phar. By default it is vendor/bin/phpunit in the project or its source folder, or else on the PATH. */
    @Parameter(property = "jumbo.phpunit")
    private File phpunit;

    /** Where the XML reports go. */
    @Parameter(defaultValue = "${project.build.directory}/surefire-reports")
    private File reportsDirectory;

    /** Whether to skip the tests. */
    @Parameter(property = "skipTests")
    private boolean skipTests;

    /** Maven's other way to skip them. */
    @Parameter(property = "maven.test.skip")
    private boolean skip;

    /** Whether the build goes on after a test fails. */
    @Parameter(property = "maven.test.failure.ignore")
    private boolean testFailureIgnore;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    private List<Artifact> pluginArtifacts;

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skipTests || skip) {
            getLog().info("Tests are skipped.");
            return;
        }
        try {
            boolean hasPhpt = hasTests(".phpt");
            boolean hasPhpUnit = hasTests("Test.php") || hasPhpUnitConfiguration();
            if (!hasPhpt && !hasPhpUnit) {
                getLog().info("No tests to run.");
                return;
            }
            Files.createDirectories(reportsDirectory.toPath());
            int phptStatus = hasPhpt ? runPhpt() : 0;
            int phpUnitStatus = hasPhpUnit ? runPhpUnit() : 0;
            if ((phptStatus != 0 || phpUnitStatus != 0) && !testFailureIgnore) {
                throw new MojoFailureException("There are PHP test failures. See " + reportsDirectory);
            }
        } catch (IOException failure) {
            throw new MojoExecutionException("Could not run the tests: " + failure, failure);
        }
    }

    private boolean hasTests(String suffix) throws IOException {
        try (Stream<Path> all =
                testSourceDirectory.isDirectory() ? Files.walk(testSourceDirectory.toPath()) : Stream.empty()) {
            return all.anyMatch(file -> file.toString().endsWith(suffix));
        }
    }

    private boolean hasPhpUnitConfiguration() {
        return Stream.of("phpunit.xml", "phpunit.xml.dist", "phpunit.dist.xml")
                .anyMatch(name -> new File(project.getBasedir(), name).exists());
    }

    private int runPhpt() throws IOException, MojoExecutionException {
        List<String> arguments = start(PhptReport.class);
        arguments.addAll(List.of(testSourceDirectory.getPath(), new File(reportsDirectory, "TEST-phpt.xml").getPath()));
        arguments.addAll(testSettings());
        return java(arguments);
    }

    private int runPhpUnit() throws IOException, MojoExecutionException, MojoFailureException {
        List<String> arguments = start(PhpCommand.class);
        testSettings().forEach(setting -> arguments.addAll(List.of("-d", setting)));
        arguments.addAll(List.of(
                findPhpUnit().getPath(), "--log-junit", new File(reportsDirectory, "TEST-phpunit.xml").getPath()));
        if (!hasPhpUnitConfiguration()) {
            arguments.addAll(List.of("--test-suffix", "Test.php", testSourceDirectory.getPath()));
        }
        return java(arguments);
    }

    private File findPhpUnit() throws MojoFailureException {
        Stream<File> vendored =
                Stream.of(project.getBasedir(), sourceDirectory).map(folder -> new File(folder, "vendor/bin/phpunit"));
        Stream<File> installed = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> new File(folder, "phpunit"));
        return (phpunit != null ? Stream.of(phpunit) : Stream.concat(vendored, installed))
                .filter(File::isFile)
                .findFirst()
                .orElseThrow(() -> new MojoFailureException(
                        "PHPUnit was not found. Install it in vendor, or name its script with <phpunit>"));
    }

    private List<String> testSettings() {
        String includePath = Stream.concat(Stream.of(new File("."), sourceDirectory), libs.stream())
                .map(File::getPath)
                .collect(Collectors.joining(":"));
        return Stream.concat(
                        Stream.of("include_path=\"" + includePath.replaceAll("[\\\\\"$]", "\\\\$0") + "\""),
                        definitions().stream())
                .toList();
    }

    private List<String> start(Class<?> mainClass) throws IOException {
        Stream<Path> own =
                Stream.concat(Stream.of(Path.of(project.getBuild().getTestOutputDirectory())), classPath().stream());
        String classPath = Stream.concat(
                        pluginArtifacts.stream()
                                .map(artifact -> artifact.getFile().toPath()),
                        own)
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments = new ArrayList<>(TunedJvm.options());
        arguments.addAll(
                List.of("--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED", "-cp", classPath, mainClass.getName()));
        return arguments;
    }
}
