package org.jumbophp.runtime.ext.core;

import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.StringComparison;
import org.jumbophp.runtime.value.PhpString;

/** The string functions that belong to the engine. */
public final class CoreStrings {
    private CoreStrings() {}

    @Builtin(value = "strlen", pure = true)
    public static long length(PhpString string) {
        return string.length();
    }

    @Builtin(value = "strcmp", pure = true)
    public static long compare(PhpString string1, PhpString string2) {
        return StringComparison.compare(string1, string2, false);
    }

    @Builtin(value = "strcasecmp", pure = true)
    public static long compareIgnoringCase(PhpString string1, PhpString string2) {
        return StringComparison.compare(string1, string2, true);
    }

    @Builtin("strncmp")
    static long compareStarts(PhpString string1, PhpString string2, long length) {
        return compare(start(string1, length), start(string2, length));
    }

    @Builtin("strncasecmp")
    static long compareStartsIgnoringCase(PhpString string1, PhpString string2, long length) {
        return compareIgnoringCase(start(string1, length), start(string2, length));
    }

    private static PhpString start(PhpString string, long length) {
        if (length < 0) {
            throw Errors.argumentError(3, "must be greater than or equal to 0");
        }
        return PhpString.wrap(string.bytes(), (int) Math.min(length, string.length()));
    }
}
