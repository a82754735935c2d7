package org.jumbophp.runtime.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.memory.Allocator;
import org.jumbophp.runtime.memory.HeapWatch;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/**
 * Zend's PG: a request's ini settings, and the limits that follow from them. Only the values that differ from the
 * defaults are stored, so a request starts with nothing to copy.
 */
public final class CoreGlobals {
    private static final int DEFAULT_PRECISION = 14;
    private static final long DEFAULT_MEMORY_LIMIT = 128L << 20;

    public int precision = DEFAULT_PRECISION;
    public int serializePrecision = -1;
    /** Negative for no limit. */
    int maxDepth = -1;

    public int errorReporting = ErrorLevel.ALL;
    /** In bytes, or negative for none. */
    public volatile long memoryLimit = DEFAULT_MEMORY_LIMIT;

    public boolean timedOut;
    public boolean tracesIgnoreArguments;

    private static final String REMOVED =
            " allow_call_time_pass_reference asp_tags define_syslog_variables highlight.bg magic_quotes_gpc magic_quotes_runtime"
                    + " magic_quotes_sybase register_globals register_long_arrays safe_mode safe_mode_gid zend.ze1_compatibility_mode track_errors ";

    private Map<String, String> configured;
    private final Map<String, @Nullable String> changed = new HashMap<>();
    private boolean starting;
    private @Nullable Allocator allocator;
    private @Nullable TimeLimit timeLimit;

    CoreGlobals(Map<String, String> settings) {
        configured = settings;
    }

    public Allocator allocator() {
        if (allocator == null) {
            allocator = new Allocator();
        }
        return allocator;
    }

    /** Runs the hooks of the configured settings. One that its hook refuses keeps its default. */
    void activate(Request request) {
        starting = true;
        boolean mayBeRetired = false;
        for (Map.Entry<String, String> entry : configured.entrySet()) {
            Builtins.SettingDeclaration setting = Builtins.setting(entry.getKey());
            mayBeRetired |= setting == null || setting.name().equals("allow_url_include");
            if (setting != null && !setting.accepts(request, entry.getValue())) {
                forget(entry.getKey());
            }
        }
        starting = false;
        HeapWatch.add(request);
        if (mayBeRetired) {
            reportRetiredSettings();
        }
        request.output.startConfiguredBuffer();
    }

    /** Other requests share the map that this one was given. */
    private void forget(String name) {
        configured = new LinkedHashMap<>(configured);
        configured.remove(name);
    }

    void deactivate(Request request) {
        limitTime(request, 0);
        HeapWatch.remove(request);
        if (allocator != null) {
            allocator.reset();
        }
    }

    /** Whether a hook is being shown the value that the request starts with, rather than a change. */
    public boolean isStarting() {
        return starting;
    }

    /** Restarts the clock. There is no limit for 0. */
    public void limitTime(Request request, long seconds) {
        if (timeLimit != null) {
            timeLimit.stop();
        }
        timeLimit = seconds > 0 ? TimeLimit.start(request, seconds) : null;
    }

    /** What the configuration says of a name, which need not be a setting. */
    public @Nullable String configured(String name) {
        return configured.get(name);
    }

    /** The value that the request started with. */
    public @Nullable String original(String name) {
        String value = configured.get(name);
        Builtins.SettingDeclaration setting = value != null ? null : Builtins.setting(name);
        return setting != null ? setting.defaultValue() : value;
    }

    /** Null for a setting that has no value or does not exist. */
    public @Nullable String value(String name) {
        return changed.containsKey(name) ? changed.get(name) : original(name);
    }

    public String string(String name) {
        String value = value(name);
        return value == null ? "" : value;
    }

    public boolean flag(String name) {
        return isOn(value(name));
    }

    /** Understands the suffixes K, M and G. */
    public long number(String name) {
        return Quantity.parse(string(name)).value();
    }

    public static boolean isOn(@Nullable String value) {
        if (value == null || value.length() <= 1) {
            return value != null && value.length() == 1 && value.charAt(0) >= '1' && value.charAt(0) <= '9';
        }
        return value.equalsIgnoreCase("on")
                || value.equalsIgnoreCase("yes")
                || value.equalsIgnoreCase("true")
                || Convert.toLong(PhpString.of(value)) != 0;
    }

    /** Changes a setting as {@code ini_set} does. False when there is none, a script may not change it, or it refuses. */
    public boolean set(String name, @Nullable String value) {
        Builtins.SettingDeclaration setting = Builtins.setting(name);
        if (setting == null || (setting.access() & Setting.USER) == 0 || !setting.accepts(Request.current(), value)) {
            return false;
        }
        changed.put(name, value);
        return true;
    }

    /** Stores a value with no check and no hook. */
    public void force(String name, @Nullable String value) {
        changed.put(name, value);
    }

    public void restore(String name) {
        if (changed.containsKey(name) && set(name, original(name))) {
            changed.remove(name);
        }
    }

    private void reportRetiredSettings() {
        for (Map.Entry<String, String> entry : configured.entrySet()) {
            if (entry.getKey().equals("allow_url_include") && isOn(entry.getValue())) {
                Errors.deprecated("Directive 'allow_url_include' is deprecated");
            }
            int at = REMOVED.indexOf(entry.getKey());
            if (at > 0
                    && REMOVED.charAt(at - 1) == ' '
                    && REMOVED.charAt(at + entry.getKey().length()) == ' '
                    && isOn(entry.getValue())) {
                throw Errors.fatalAt(
                        ErrorLevel.CORE_ERROR,
                        "Directive '" + entry.getKey() + "' is no longer available in PHP",
                        "Unknown",
                        0);
            }
        }
    }

    /** The elements that the configuration gives as {@code name[key]}. */
    public PhpArray configuredElements(String name) {
        PhpArray elements = new PhpArray();
        for (Map.Entry<String, String> entry : configured.entrySet()) {
            String key = entry.getKey();
            if (key.startsWith(name + "[") && key.endsWith("]")) {
                elements.put(key.substring(name.length() + 1, key.length() - 1), PhpString.of(entry.getValue()));
            }
        }
        return elements;
    }
}
