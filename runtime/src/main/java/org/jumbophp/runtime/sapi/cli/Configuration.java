package org.jumbophp.runtime.sapi.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.standard.ini.IniSettings;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.os.Disk;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.packed.PackedProgram;
import org.jumbophp.runtime.value.PhpString;

/** Gathers the settings that a command starts with. */
public final class Configuration {
    private static final String PROPERTY_PREFIX = "php.";

    private Configuration() {}

    /** What a jar has baked in, overridden by system properties such as {@code -Dphp.memory_limit=1G}. */
    public static Map<String, String> of(PackedProgram program) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String definition : program.definitions()) {
            define(settings, definition);
        }
        for (Map.Entry<Object, Object> property : System.getProperties().entrySet()) {
            if (property.getKey() instanceof String name && name.startsWith(PROPERTY_PREFIX)) {
                define(
                        settings,
                        PhpString.ofUtf8(name.substring(PROPERTY_PREFIX.length()) + "=" + property.getValue())
                                .toString());
            }
        }
        return settings;
    }

    /** Adds a {@code -d name=value}, whose variables come from this process's environment. */
    public static void define(Map<String, String> settings, String definition) {
        define(settings, definition, null);
    }

    static void define(Map<String, String> settings, String definition, @Nullable Terminal terminal) {
        int equals = definition.indexOf('=');
        String name = equals < 0 ? definition : definition.substring(0, equals);
        String value = equals < 0 ? "1" : definition.substring(equals + 1);
        if (isPlainNumber(value)) {
            settings.put(name.trim(), value);
            return;
        }
        char first = value.charAt(0);
        boolean parsed = Character.isLetterOrDigit(first) || first == '"' || first == '\'';
        read(
                name + "=" + (parsed ? value : '"' + value + '"') + "\n",
                "Unknown",
                settings,
                terminal != null ? terminal : Terminal.ofProcess());
    }

    private static boolean isPlainNumber(String value) {
        for (int i = 0; i < value.length(); i++) {
            if ("-0123456789KMG".indexOf(value.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Adds the php.ini that {@code -c} or else {@code PHPRC} names, and the files of {@code PHP_INI_SCAN_DIR}. */
    static void readFiles(Map<String, String> settings, @Nullable String option, Terminal terminal) {
        String given = option != null ? option : terminal.environment().getOrDefault("PHPRC", "");
        if (!given.isEmpty()) {
            for (String name : List.of("", "/php-cli.ini", "/php.ini")) {
                String path = BytePaths.normalize(terminal.absolute(given + name));
                if (readFile(path, settings, terminal)) {
                    settings.put("cfg_file_path", path);
                    break;
                }
            }
        }
        String directories = terminal.environment().getOrDefault("PHP_INI_SCAN_DIR", "");
        if (!directories.isEmpty()) {
            scan(directories, settings, terminal);
        }
    }

    private static void scan(String directories, Map<String, String> settings, Terminal terminal) {
        List<String> scanned = new ArrayList<>();
        for (String directory : directories.split(":", -1)) {
            try {
                for (String name : new TreeSet<>(
                        directory.isEmpty() ? List.of() : Disk.INSTANCE.list(terminal.absolute(directory)))) {
                    String path = BytePaths.join(directory, name);
                    if (name.endsWith(".ini") && readFile(terminal.absolute(path), settings, terminal)) {
                        scanned.add(path);
                    }
                }
            } catch (OsException missing) { // As in PHP, a folder that is not there adds nothing.
            }
        }
        if (!scanned.isEmpty()) {
            settings.put(IniSettings.SCANNED_FILES, String.join(",\n", scanned) + "\n");
        }
    }

    private static boolean readFile(String path, Map<String, String> settings, Terminal terminal) {
        try {
            read(PhpString.wrap(Disk.INSTANCE.readAll(path)).toString(), path, settings, terminal);
            return true;
        } catch (OsException unreadable) {
            return false;
        }
    }

    private static void read(String source, String file, Map<String, String> settings, Terminal terminal) {
        String problem = IniSettings.read(source, file, settings, terminal.environment());
        if (problem != null) {
            terminal.complain("PHP:  " + problem.stripTrailing());
        }
    }
}
