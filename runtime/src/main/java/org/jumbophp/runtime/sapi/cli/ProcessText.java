package org.jumbophp.runtime.sapi.cli;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.PhpString;

/**
 * The process's arguments, environment and directory as bytes. The JVM decodes them by the locale, which loses every
 * accent when {@code LANG} is unset, so anything but ASCII is read again from {@code /proc} where there is one.
 */
public final class ProcessText {
    private ProcessText() {}

    static boolean isAscii(Collection<String> texts) {
        for (String text : texts) {
            for (int i = 0; i < text.length(); i++) {
                if (text.charAt(i) >= 0x80) {
                    return false;
                }
            }
        }
        return true;
    }

    static @Nullable List<String> read(String process, String name) {
        try (InputStream in = new FileInputStream("/proc/" + process + "/" + name)) {
            List<String> words =
                    List.of(PhpString.wrap(in.readAllBytes()).toString().split("\0", -1));
            return words.subList(0, words.size() - 1);
        } catch (IOException absent) {
            return null;
        }
    }

    private static String bytesOf(String text) {
        return PhpString.ofUtf8(text).toString();
    }

    public static List<String> arguments(String[] decoded) {
        List<String> raw = isAscii(List.of(decoded)) && TunedJvm.firstProcess().equals("self")
                ? null
                : read(TunedJvm.firstProcess(), "cmdline");
        if (raw != null && raw.size() > decoded.length) {
            return raw.subList(raw.size() - decoded.length, raw.size());
        }
        List<String> arguments = new ArrayList<>();
        for (String argument : decoded) {
            arguments.add(bytesOf(argument));
        }
        return arguments;
    }

    static Map<String, String> environment() {
        Map<String, String> environment = new LinkedHashMap<>();
        List<String> raw = read("self", "environ");
        if (raw == null) {
            for (Map.Entry<String, String> entry : System.getenv().entrySet()) {
                environment.put(bytesOf(entry.getKey()), bytesOf(entry.getValue()));
            }
            return environment;
        }
        for (String entry : raw) {
            int equals = entry.indexOf('=');
            if (equals > 0) {
                environment.put(entry.substring(0, equals), entry.substring(equals + 1));
            }
        }
        return environment;
    }

    static String directory() {
        String decoded = System.getProperty("user.dir");
        try {
            return isAscii(List.of(decoded))
                    ? decoded
                    : BytePaths.fromPath(Path.of("/proc/self/cwd").toRealPath());
        } catch (IOException absent) {
            return bytesOf(decoded);
        }
    }
}
