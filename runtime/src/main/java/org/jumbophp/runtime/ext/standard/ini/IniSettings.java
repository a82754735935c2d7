package org.jumbophp.runtime.ext.standard.ini;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Names;

/** Reads ini text into the settings that a request starts with. No request need be running. */
public final class IniSettings extends IniParser {
    /** The entry that lists the files of {@code PHP_INI_SCAN_DIR}. */
    public static final String SCANNED_FILES = "jumbo.scanned_files";

    private final Map<String, String> settings;
    private final Map<String, String> environment;
    private boolean isForOtherPlace;

    private IniSettings(String source, Map<String, String> settings, Map<String, String> environment) {
        super(source, INI_SCANNER_NORMAL);
        this.settings = settings;
        this.environment = environment;
    }

    /** Adds the entries up to the first error, and returns the message for that, or null. */
    public static @Nullable String read(
            String source, String file, Map<String, String> settings, Map<String, String> environment) {
        try {
            new IniSettings(source, settings, environment).parse();
            return null;
        } catch (SyntaxError failure) {
            return failure.describe(file);
        }
    }

    @Override
    protected void section(String name) {
        isForOtherPlace |=
                Names.lower(name).startsWith("path=") || Names.lower(name).startsWith("host=");
    }

    @Override
    protected void entry(String name, @Nullable String offset, @Nullable Object value) {
        int next = 0;
        while ("".equals(offset) && settings.containsKey(name + "[" + next + "]")) {
            next++;
        }
        if (!isForOtherPlace && value instanceof String text) {
            settings.put(
                    offset == null ? name : name + "[" + (offset.isEmpty() ? Integer.toString(next) : offset) + "]",
                    text);
        }
    }

    /** Only the engine's own constants exist this early. */
    @Override
    protected @Nullable String constant(String name) {
        boolean exists = (name.startsWith("E_") || name.startsWith("PHP_"))
                && (Builtins.isFixedConstant(name) || name.equals("E_STRICT"));
        return exists ? String.valueOf(Builtins.constant(name)) : null;
    }

    @Override
    protected @Nullable String variable(String name) {
        return settings.getOrDefault(name, environment.get(name));
    }
}
