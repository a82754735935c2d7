package org.jumbophp.runtime.ext.standard;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.memory.ByteBuilder;

/** An encoding that the HTML functions understand: where its characters end, and what they are in Unicode. */
enum HtmlCharset {
    UTF_8("UTF-8", "utf-8"),
    LATIN_1("ISO-8859-1", "iso-8859-1 iso8859-1"),
    LATIN_9("ISO-8859-15", "iso-8859-15 iso8859-15"),
    WINDOWS_1252("windows-1252", "cp1252 windows-1252 1252"),
    WINDOWS_1251("windows-1251", "cp1251 windows-1251 win-1251"),
    CYRILLIC("ISO-8859-5", "iso8859-5 iso-8859-5"),
    IBM_866("IBM866", "cp866 866 ibm866"),
    MAC_ROMAN("x-MacRoman", "macroman"),
    KOI8_R("KOI8-R", "koi8-r koi8-ru koi8r"),
    BIG_5("", "big5 950"),
    BIG_5_HKSCS("", "big5-hkscs"),
    GB_2312("", "gb2312 936"),
    SHIFT_JIS("", "shift_jis sjis 932 sjis-win cp932"),
    EUC_JP("", "eucjp euc-jp eucjp-win");

    static final int UNMAPPED = 0xFFFD;

    private final String javaName;
    private final String names;

    @SuppressWarnings("ImmutableEnumChecker") // A cache of a constant.
    private @Nullable String characters;

    HtmlCharset(String javaName, String names) {
        this.javaName = javaName;
        this.names = " " + names + " ";
    }

    static HtmlCharset named(@Nullable String given) {
        String name = given;
        if (name == null || name.isEmpty()) {
            CoreGlobals core = Request.current().core;
            name = core.string("internal_encoding");
            name = name.isEmpty() ? core.string("default_charset") : name;
        }
        if (name.isEmpty() || name.equalsIgnoreCase("UTF-8")) {
            return UTF_8;
        }
        String wanted = " " + Names.lower(name) + " ";
        for (HtmlCharset charset : values()) {
            if (name.indexOf(' ') < 0 && charset.names.contains(wanted)) {
                return charset;
            }
        }
        Errors.builtinWarning("Charset \"" + Names.printable(name) + "\" is not supported, assuming UTF-8");
        return UTF_8;
    }

    /** Whether only its ASCII characters have a known meaning. */
    boolean isPartial() {
        return javaName.isEmpty();
    }

    private String characters() {
        if (characters == null) {
            byte[] all = new byte[256];
            for (int i = 0; i < all.length; i++) {
                all[i] = (byte) i;
            }
            characters = new String(all, Charset.forName(javaName));
        }
        return characters;
    }

    /** The code point of a valid character, or -1 where it is not known. */
    int decode(byte[] bytes, int at, int length) {
        int lead = bytes[at] & 0xFF;
        if (lead < 0x80) {
            return lead;
        } else if (this != UTF_8) {
            return isPartial() ? -1 : characters().charAt(lead);
        }
        int code = lead & (0xFF >> (length + 1));
        for (int i = 1; i < length; i++) {
            code = code << 6 | (bytes[at + i] & 0x3F);
        }
        return code;
    }

    /** Appends a code point, unless this encoding lacks it. */
    boolean encode(int code, ByteBuilder out) {
        if (this == UTF_8) {
            out.appendCodePoint(code);
            return true;
        }
        int found;
        if (isPartial()) {
            boolean isYen = code == '\\' && (this == SHIFT_JIS || this == EUC_JP);
            found = code >= ' ' && code < 0x7E && !isYen ? code : -1;
        } else {
            found = code == UNMAPPED ? -1 : characters().indexOf(code);
        }
        if (found >= 0) {
            out.append(found);
        }
        return found >= 0;
    }

    /** The length of the character that starts with a byte beyond ASCII, or minus the number of bytes to skip. */
    int measure(byte[] bytes, int at, int end) {
        int lead = bytes[at] & 0xFF;
        int next = at + 1 < end ? bytes[at + 1] & 0xFF : 0;
        return switch (this) {
            case UTF_8 -> measureUtf8(bytes, at, end);
            case BIG_5, BIG_5_HKSCS -> {
                if (lead == 0x80 || lead == 0xFF) {
                    yield this == BIG_5 ? 1 : -1;
                }
                yield (next >= 0x40 && next <= 0x7E) || isHigh(next) ? 2 : -1;
            }
            case GB_2312 -> {
                if (!isHigh(lead)) {
                    yield isGbLead(lead) ? 1 : -1;
                }
                yield isHigh(next) ? 2 : isGbLead(next) ? -1 : -2;
            }
            case SHIFT_JIS -> {
                if ((lead >= 0x81 && lead <= 0x9F) || (lead >= 0xE0 && lead <= 0xFC)) {
                    yield next >= 0x40 && next != 0x7F && next <= 0xFC ? 2 : -1;
                }
                yield lead >= 0xA1 && lead <= 0xDF ? 1 : -1;
            }
            case EUC_JP -> measureEucJp(lead, next, at + 2 < end ? bytes[at + 2] & 0xFF : 0);
            default -> 1;
        };
    }

    private static boolean isHigh(int value) {
        return value >= 0xA1 && value <= 0xFE;
    }

    private static boolean isGbLead(int value) {
        return value != 0x8E && value != 0x8F && isEucLead(value);
    }

    private static boolean isEucLead(int value) {
        return value != 0xA0 && value != 0xFF;
    }

    private static int measureEucJp(int lead, int second, int third) {
        if (lead == 0x8F) {
            return isHigh(second) && isHigh(third) ? 3 : isEucLead(second) ? -1 : isEucLead(third) ? -2 : -3;
        } else if (isHigh(lead) || lead == 0x8E) {
            return isHigh(second) && (lead != 0x8E || second <= 0xDF) ? 2 : isEucLead(second) ? -1 : -2;
        }
        return isEucLead(lead) ? 1 : -1;
    }

    private static int measureUtf8(byte[] bytes, int at, int end) {
        int lead = bytes[at] & 0xFF;
        if (lead < 0xC2 || lead > 0xF4) {
            return -1;
        }
        int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        boolean valid = true;
        for (int i = 1; i < length; i++) {
            int next = at + i < end ? bytes[at + i] & 0xFF : 0;
            if (next < 0x80 || (next >= 0xC2 && next <= 0xF4)) {
                return -i;
            }
            valid &= next < 0xC0;
        }
        if (valid && length > 2) {
            int code = UTF_8.decode(bytes, at, length);
            valid = length == 3
                    ? code >= 0x800 && !Character.isSurrogate((char) code)
                    : code >= 0x10000 && code <= Character.MAX_CODE_POINT;
        }
        return valid ? length : -length;
    }
}
