package org.jumbophp.runtime.ext.standard.ini;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.file.Wildcards;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code get_browser}, which looks a user agent up in the file that {@code browscap} names. */
@Setting(name = "browscap", access = Setting.SYSTEM)
final class Browsers extends IniParser {
    private static final Map<String, Map<String, Map<String, String>>> BY_FILE = new ConcurrentHashMap<>();

    /** By lowercase pattern. */
    private final Map<String, Map<String, String>> browsers = new LinkedHashMap<>();

    private Map<String, String> current = new LinkedHashMap<>();

    private Browsers(String source) {
        super(source, INI_SCANNER_RAW);
    }

    @Override
    protected void section(String name) {
        current = new LinkedHashMap<>();
        String expression = Names.lower(name)
                .replaceAll("[.\\\\()~+]", "\\\\$0")
                .replace("?", ".")
                .replace("*", ".*");
        current.put("browser_name_regex", "~^" + expression + "$~");
        current.put("browser_name_pattern", name);
        browsers.put(Names.lower(name), current);
    }

    @Override
    protected void entry(String name, @Nullable String offset, @Nullable Object value) {
        String text = String.valueOf(value);
        current.putIfAbsent(
                Names.lower(name),
                switch (Names.lower(text)) {
                    case "on", "yes", "true" -> "1";
                    case "no", "off", "none", "false" -> "";
                    default -> text;
                });
    }

    @Override
    protected @Nullable String constant(String name) {
        return null;
    }

    @Override
    protected @Nullable String variable(String name) {
        return null;
    }

    private static Map<String, Map<String, String>> load(Request request, String file) {
        try {
            Browsers parser = new Browsers(PhpString.wrap(request.os.files.readAll(request.os.absolute(file)))
                    .toString());
            parser.parse();
            return parser.browsers;
        } catch (OsException | SyntaxError unusable) {
            return Map.of();
        }
    }

    @Builtin(value = "get_browser", returns = "object|array|false")
    static Object find(
            Request request, @Default("null") @Nullable String userAgent, @Default("false") boolean returnArray) {
        String file = request.core.string("browscap");
        Map<String, Map<String, String>> browsers =
                file.isEmpty() ? Map.of() : BY_FILE.computeIfAbsent(file, path -> load(request, path));
        if (browsers.isEmpty()) {
            Errors.builtinWarning("browscap ini directive not set");
            return false;
        }
        Object agent = userAgent == null
                        && request.executor.globals.variable("_SERVER").get() instanceof PhpArray server
                ? server.get("HTTP_USER_AGENT")
                : userAgent;
        if (agent == null) {
            Errors.builtinWarning("HTTP_USER_AGENT variable is not set, cannot determine user agent name");
            return false;
        }
        PhpArray found = new PhpArray();
        Set<String> seen = new HashSet<>();
        String key = closest(browsers.keySet(), Names.lower(agent.toString()));
        while (browsers.containsKey(key) && seen.add(key)) {
            for (Map.Entry<String, String> capability : browsers.get(key).entrySet()) {
                if (found.get(capability.getKey()) == null) {
                    found.put(capability.getKey(), PhpString.of(capability.getValue()));
                }
            }
            key = Names.lower(browsers.get(key).getOrDefault("parent", key));
        }
        return found.isEmpty() ? (Object) false : returnArray ? found : Convert.toObject(found);
    }

    /** The matching pattern that leaves least to its wildcards. */
    private static String closest(Set<String> patterns, String agent) {
        String best = "default browser capability settings";
        int bestLength = -1;
        for (String pattern : patterns) {
            int length = pattern.equals(agent)
                    ? Integer.MAX_VALUE
                    : pattern.replace("*", "").replace("?", "").length();
            if (length > bestLength && Wildcards.matches(pattern.replace("[", "[[]"), agent, Wildcards.FNM_NOESCAPE)) {
                best = pattern;
                bestLength = length;
            }
        }
        return best;
    }
}
