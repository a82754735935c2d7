package org.jumbophp.compiler.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.compiler.packaging.BuildRequest;
import org.jumbophp.compiler.packaging.FileRule;
import org.jumbophp.compiler.packaging.JavaSide;
import org.jumbophp.compiler.packaging.Strictness;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.sapi.cli.Terminal;

/** The arguments of {@code jumbo build} and {@code jumbo check}. */
final class BuildOptions {
    private static final Pattern COMPOSER_BIN =
            Pattern.compile("\"bin\"\\s*:\\s*\\[?\\s*\"([^\"]+)\"(\\s*,\\s*\"[^\"]*\"\\s*[,\\]])?");

    private final Terminal terminal;
    private final List<String> definitions = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();
    private final List<Path> classPath = new ArrayList<>();
    private final List<FileRule> rules = new ArrayList<>();
    private final List<String> forced = new ArrayList<>();
    private @Nullable String source;
    private @Nullable String output;
    private @Nullable String main;
    private boolean isSite;
    private boolean strips;
    private boolean strict;

    /** Throws an IllegalArgumentException whose message is for the user. */
    BuildOptions(Terminal terminal, List<String> arguments) {
        this.terminal = terminal;
        Deque<String> words = new ArrayDeque<>(arguments);
        while (!words.isEmpty()) {
            String word = words.poll();
            if (word.startsWith("--") && word.contains("=")) {
                words.push(word.substring(word.indexOf('=') + 1));
                word = word.substring(0, word.indexOf('='));
            }
            read(word, words);
        }
        if (source == null) {
            throw new IllegalArgumentException("Name a script or a folder");
        }
    }

    private void read(String word, Deque<String> rest) {
        switch (word) {
            case "-o", "--output" -> output = value(word, rest);
            case "-d" -> definitions.add(value(word, rest));
            case "--main", "--web" -> {
                main = value(word, rest);
                isSite = word.equals("--web");
            }
            case "--lib" -> libraries.add(path(value(word, rest)));
            case "--include", "--exclude" -> rules.add(new FileRule(word.equals("--include"), value(word, rest)));
            case "--class-path", "-cp" -> {
                for (String entry : value(word, rest).split(":", -1)) {
                    classPath.add(path(entry));
                }
            }
            case "--with" -> forced.add(value(word, rest));
            case "--strip-sources" -> strips = true;
            case "--strict" -> strict = true;
            default -> {
                if (word.startsWith("-") || source != null) {
                    throw new IllegalArgumentException("Unexpected " + word);
                }
                source = word;
            }
        }
    }

    private static String value(String option, Deque<String> rest) {
        if (rest.isEmpty()) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return rest.poll();
    }

    private Path path(String given) {
        return BytePaths.toPath(terminal.absolute(given)).normalize();
    }

    String source() {
        return source;
    }

    boolean sourceExists() {
        return Files.exists(path(source));
    }

    /** The jar, as the user would name it. */
    String output() {
        String name = BytePaths.lastName(BytePaths.normalize(terminal.absolute(source)));
        return output != null ? output : (Files.isDirectory(path(source)) ? name : withoutExtension(name)) + ".jar";
    }

    private static String withoutExtension(String name) {
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** A check needs no entry script. */
    BuildRequest toRequest(boolean needsMain) {
        Path given = path(source);
        Path folder = Files.isDirectory(given) ? given : null;
        if (folder == null && main != null) {
            throw new IllegalArgumentException(
                    (isSite ? "--web" : "--main") + " needs a folder to build, and " + source + " is a file");
        }
        String name = withoutExtension(BytePaths.lastName(output()))
                .replaceFirst("(?<=.)[-_]v?\\d+(\\.\\d+)*([-+][\\w.+-]*)?$", "");
        return new BuildRequest(
                folder == null || !needsMain ? given : entry(folder),
                folder,
                path(output()),
                name,
                definitions,
                new BuildRequest.Choices(
                        libraries, rules, strips, strict ? Strictness.ALL_FILES : Strictness.ENTRY_SCRIPT, forced),
                new JavaSide(classPath, null, JavaSide.NONE.time()));
    }

    private Path entry(Path folder) {
        String chosen = main != null ? main : composerCommand(folder);
        Path inside = chosen.startsWith("/") ? path(chosen) : path(source + "/" + chosen);
        Path entry = Files.exists(inside) || !path(chosen).startsWith(folder) ? inside : path(chosen);
        if (isSite ? !Files.isDirectory(entry) : !Files.isRegularFile(entry)) {
            throw new IllegalArgumentException(
                    "There is no " + (isSite ? "folder " : "file ") + chosen + " in " + source);
        }
        return entry;
    }

    private static String composerCommand(Path folder) {
        Matcher bin;
        try {
            bin = COMPOSER_BIN.matcher(Files.readString(folder.resolve("composer.json"), StandardCharsets.ISO_8859_1));
        } catch (IOException absent) {
            bin = COMPOSER_BIN.matcher("");
        }
        if (!bin.find()) {
            throw new IllegalArgumentException("Name the entry script with --main, or as the \"bin\" of composer.json");
        }
        if (bin.group(2) != null && bin.group().contains("[")) {
            throw new IllegalArgumentException("composer.json has several commands in \"bin\"; choose one with --main");
        }
        return bin.group(1).replace("\\/", "/");
    }
}
