package org.jumbophp.maven;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jumbophp.compiler.packaging.BuildFailure;
import org.jumbophp.compiler.packaging.BuildRequest;
import org.jumbophp.compiler.packaging.FileRule;
import org.jumbophp.compiler.packaging.JarBuild;
import org.jumbophp.compiler.packaging.JavaSide;
import org.jumbophp.compiler.packaging.Strictness;
import org.jumbophp.runtime.value.PhpString;

/** The options of {@code jumbo build}, for the goals that compile. */
abstract class BuildMojo extends PhpMojo {
    /** The entry script, relative to the source folder. */
    @Parameter(property = "jumbo.main")
    private String main;

    /** In place of an entry script, the document root of a site, relative to the source folder. */
    @Parameter(property = "jumbo.web")
    private String web;

    /** In place of an entry script, the Java class that the jar starts. */
    @Parameter(property = "jumbo.mainClass")
    private String mainClass;

    /** Names the folder beside the jar in which the packed files appear. */
    @Parameter(defaultValue = "${project.artifactId}")
    String name;

    /** Patterns of files to pack that are left out by default. They win over excludes. */
    @Parameter
    private List<String> includes = new ArrayList<>();

    /** Patterns of files to leave out. */
    @Parameter
    private List<String> excludes = new ArrayList<>();

    /** Optional libraries to carry although the source does not name them, such as sqlite. */
    @Parameter
    private List<String> with = new ArrayList<>();

    /** Whether to leave PHP source text out. */
    @Parameter(property = "jumbo.stripSources")
    private boolean stripSources;

    /** Which files fail the build if they do not compile: all if true, the entry script if false, and otherwise those outside vendor. */
    @Parameter(property = "jumbo.strict")
    private Boolean strict;

    /** The time of the jar's entries, in ISO 8601 or as seconds since 1970. */
    @Parameter(defaultValue = "${project.build.outputTimestamp}")
    private String outputTimestamp;

    /** One of JarBuild's ways to build. */
    interface Step {
        JarBuild.Summary run(BuildRequest request) throws BuildFailure;
    }

    final void buildJar(Path jar) throws MojoFailureException {
        if (Stream.of(main, web, mainClass).filter(entry -> entry != null).count() != 1) {
            throw new MojoFailureException(
                    "Set one of <main>, the entry script, <web>, the document root of a site, and <mainClass>");
        }
        build(JarBuild::run, jar);
    }

    final void build(Step step, Path destination) throws MojoFailureException {
        Strictness strictness =
                strict == null ? Strictness.OWN_FILES : strict ? Strictness.ALL_FILES : Strictness.ENTRY_SCRIPT;
        List<FileRule> rules = Stream.concat(
                        excludes.stream().map(pattern -> new FileRule(false, bytes(pattern))),
                        includes.stream().map(pattern -> new FileRule(true, bytes(pattern))))
                .toList();
        BuildRequest.Choices choices = new BuildRequest.Choices(
                libs.stream().map(Accents::path).toList(), rules, stripSources, strictness, with);
        JavaSide java =
                new JavaSide(classPath(), main == null && web == null && mainClass == null ? "" : mainClass, time());
        try {
            JarBuild.Summary summary = step.run(new BuildRequest(
                    entry(),
                    Accents.path(sourceDirectory),
                    destination,
                    bytes(name),
                    definitions().stream().map(BuildMojo::bytes).toList(),
                    choices,
                    java));
            summary.warnings().forEach(warning -> getLog().warn(located(warning)));
            summary.omitted()
                    .forEach((path, reason) -> getLog().info("Left out "
                            + PhpString.of(path).toUtf8() + " (" + reason + "); <includes> packs it"));
            getLog().info("Packed " + summary.files() + (summary.files() == 1 ? " file" : " files") + " in "
                    + destination);
        } catch (BuildFailure failure) {
            throw new MojoFailureException(located(failure.getMessage()));
        }
    }

    private Path entry() throws MojoFailureException {
        Path sources = Accents.path(sourceDirectory);
        Path entry = sources.resolve(Accents.path(main != null ? main : web != null ? web : ""));
        if (!Files.isDirectory(sources)) {
            throw new MojoFailureException("The source folder " + sources + " does not exist");
        } else if (main != null && !Files.isRegularFile(entry)) {
            throw new MojoFailureException("The entry script " + main + " is not in " + sources);
        } else if (web != null && !Files.isDirectory(entry)) {
            throw new MojoFailureException("The document root " + web + " is not in " + sources);
        }
        return entry;
    }

    /** As in Maven's own plugins, a single character turns the setting off. */
    private LocalDateTime time() throws MojoFailureException {
        if (outputTimestamp == null || outputTimestamp.length() < 2) {
            return JavaSide.NONE.time();
        }
        try {
            Instant time = outputTimestamp.matches("\\d{1,12}")
                    ? Instant.ofEpochSecond(Long.parseLong(outputTimestamp))
                    : OffsetDateTime.parse(outputTimestamp).toInstant();
            return LocalDateTime.ofInstant(time, ZoneOffset.UTC);
        } catch (DateTimeParseException invalid) {
            throw new MojoFailureException("project.build.outputTimestamp is not a time: " + outputTimestamp);
        }
    }

    /** Puts the place first in each of PHP's messages, where editors look for it. */
    private static String located(String messages) {
        return PhpString.of(messages).toUtf8().replaceAll("(?m)^(.*?) in (/.*) on line (\\d+)$", "$2:$3: $1");
    }

    private static String bytes(String text) {
        return PhpString.ofUtf8(text).toString();
    }
}
