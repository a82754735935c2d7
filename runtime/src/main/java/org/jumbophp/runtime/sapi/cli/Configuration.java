package org.jumbophp.runtime.sapi.cli;

import java.util.Map;
import org.jumbophp.runtime.engine.ErrorLevel;

/** Gathers the settings that a command starts with. */
public final class Configuration {
    private Configuration() {}

    /** Adds a {@code -d name=value}. */
    public static void define(Map<String, String> settings, String definition) {
        int equals = definition.indexOf('=');
        String value = equals < 0 ? "1" : definition.substring(equals + 1);
        if (value.equals("E_ALL")) {
            value = Integer.toString(ErrorLevel.ALL);
        }
        settings.put(equals < 0 ? definition : definition.substring(0, equals), value);
    }
}
