package org.jumbophp.runtime.engine;

import java.util.HashMap;
import java.util.Map;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpString;

public final class CoreGlobals {
    public int precision = 14;
    public int errorReporting = ErrorLevel.ALL;
    private final Map<String, String> values = new HashMap<>(Map.of("display_errors", "1", "jumbo.optimize", "1", "zend.assertions", "1", "zend.exception_string_param_max_len", "15", "include_path", "."));

    CoreGlobals(Map<String, String> settings) { values.putAll(settings); }
    public String string(String name) { return values.getOrDefault(name, ""); }
    public boolean flag(String name) { return string(name).equals("1"); }
    public long number(String name) { return Convert.toLong(PhpString.of(string(name))); }
}
