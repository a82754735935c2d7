package org.jumbophp.runtime.ext.session;

import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.random.SecureRandomness;
import org.jumbophp.runtime.value.PhpString;

/** Makes and checks session ids. */
final class SessionIds {
    static final int MAX_LENGTH = 256;
    static final String MALFORMED =
            "Session ID is too long or contains illegal characters. Only the A-Z, a-z, 0-9, \"-\", and \",\" characters are allowed";

    private static final String ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ,-";

    private SessionIds() {}

    static String create() {
        CoreGlobals settings = Request.current().core;
        byte[] id =
                SecureRandomness.bytes(settings.number("session.sid_length")).toByteArray();
        int mask = (1 << settings.number("session.sid_bits_per_character")) - 1;
        for (int i = 0; i < id.length; i++) {
            id[i] = (byte) ALPHABET.charAt(id[i] & mask);
        }
        return PhpString.wrap(id).toString();
    }

    static boolean isWellFormed(String id) {
        for (int i = 0; i < id.length(); i++) {
            if (ALPHABET.indexOf(id.charAt(i)) < 0) {
                return false;
            }
        }
        return !id.isEmpty() && id.length() <= MAX_LENGTH;
    }

    static boolean containsAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
