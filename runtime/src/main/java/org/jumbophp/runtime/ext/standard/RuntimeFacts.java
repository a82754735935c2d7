package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Version;

/** What PHP says about itself. */
final class RuntimeFacts {
    private RuntimeFacts() {}

    @Builtin(value = "phpversion", returns = "string|false")
    static @Nullable String version(@Default("null") @Nullable String extension) {
        return extension == null || Builtins.extensionName(extension) != null ? Version.PHP : null;
    }

    @Builtin(value = "php_sapi_name", returns = "string|false")
    static String sapiName(Request request) {
        return request.sapi.name();
    }

    @Builtin(value = "php_ini_loaded_file", returns = "string|false")
    static @Nullable String loadedIniFile(Request request) {
        return request.core.configured("cfg_file_path");
    }
}
