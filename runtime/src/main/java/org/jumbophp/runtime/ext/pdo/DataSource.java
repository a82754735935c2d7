package org.jumbophp.runtime.ext.pdo;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** What a script gives to open a connection. The address is what follows the driver's name. */
public record DataSource(
        String address, @Nullable String user, @Nullable String password, PhpArray options) {
    /** The address as {@code name=value} pairs, in which {@code ;;} is a semicolon. */
    public Map<String, String> pairs() {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : address.replace(";;", "\0").split(";", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                pairs.put(
                        pair.substring(0, equals).strip(),
                        pair.substring(equals + 1).replace('\0', ';'));
            }
        }
        return pairs;
    }

    public long option(long attribute, long otherwise) {
        return options.get(attribute) == null ? otherwise : Convert.toLong(options.get(attribute));
    }

    /** Decodes text of one byte per char, for a Java library. */
    public static String decode(String bytes) {
        return PhpString.of(bytes).toUtf8();
    }

    public static String encode(@Nullable String text) {
        return text == null ? "" : PhpString.ofUtf8(text).toString();
    }
}
