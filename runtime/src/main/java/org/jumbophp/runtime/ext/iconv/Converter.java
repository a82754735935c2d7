package org.jumbophp.runtime.ext.iconv;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.PhpString;

/** Converts a text from one charset to another, in as many pieces as it comes in. */
final class Converter {
    private static final int MAX_NAME = 64;
    private static final int CHUNK = 4096;
    private static final int MAX_KNOWN = 256;
    private static final Map<String, Charset> KNOWN = new ConcurrentHashMap<>();
    /** Each is a character and what stands for it, where taking off its accents is not enough. */
    private static final String[] SPELLINGS =
            ("\u00DFss \u00C6AE \u00E6ae \u0152OE \u0153oe \u00D8O \u00F8o \u00D0D \u00F0d \u0110D \u0111d \u00DETH \u00FEth \u0141L \u0142l \u0131i "
                            + "\u20ACEUR \u00A3GBP \u00A5JPY \u00A9(C) \u00AE(R) \u2122(TM) \u00AB<< \u00BB>> \u00D7x \u00B5u \u00B7. \u2022o \u2044/ \u2212- \u2010- \u2011- \u2012- \u2013- \u2014-- "
                            + "\u2018' \u2019' \u201A, \u201C\" \u201D\" \u201E,, \u2039< \u203A>")
                    .split(" ", -1);

    /** How a conversion ended. */
    enum Outcome {
        DONE,
        ILLEGAL,
        INCOMPLETE
    }

    private final CharsetDecoder decoder;
    private final CharsetEncoder encoder;
    private final boolean ignores;
    private final boolean transliterates;
    private final CharBuffer characters;
    private final ByteBuffer bytes;
    private PhpString held = PhpString.EMPTY;

    private Converter(Charset source, Charset target, String suffixes, int capacity) {
        decoder = source.newDecoder();
        encoder = target.newEncoder();
        ignores = suffixes.contains("IGNORE");
        transliterates = suffixes.contains("TRANSLIT");
        characters = CharBuffer.allocate(capacity);
        bytes = ByteBuffer.allocate(capacity);
    }

    private static @Nullable Charset charset(String given) {
        Charset charset = KNOWN.get(given);
        if (charset == null) {
            charset = lookUp(given);
            if (charset != null && KNOWN.size() < MAX_KNOWN) {
                KNOWN.put(given, charset);
            }
        }
        return charset;
    }

    private static @Nullable Charset lookUp(String given) {
        String name = given.split("/", -1)[0].toUpperCase(Locale.ROOT);
        String known =
                switch (name.replace("UCS2", "UCS-2").replace("UCS4", "UCS-4")) {
                    case "" -> "UTF-8";
                    case "UCS-2", "UCS-2LE" -> "UTF-16LE";
                    case "UCS-2BE" -> "UTF-16BE";
                    case "UCS-4", "UCS-4BE" -> "UTF-32BE";
                    case "UCS-4LE" -> "UTF-32LE";
                    case "UTF-32", "UTF32" -> "X-UTF-32BE-BOM";
                    case "CP932", "SJIS-WIN" -> "windows-31j";
                    case "CP949", "UHC" -> "x-windows-949";
                    case "CP950" -> "x-windows-950";
                    case "CP936" -> "x-mswin-936";
                    case "CP874" -> "x-windows-874";
                    case "MAC", "MACINTOSH" -> "x-MacRoman";
                    case "EUCJP-WIN", "EUC-JP-MS" -> "x-eucJP-Open";
                    default -> name.replaceFirst("^ISO-?8859[-_]?", "ISO-8859-").replace("LATIN-", "LATIN");
                };
        try {
            return Charset.forName(known);
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }

    /** Null when either charset is unknown. */
    static @Nullable Converter between(String from, String to, int expectedLength) {
        Charset source = charset(from);
        Charset target = charset(to);
        return source == null || target == null || !target.canEncode()
                ? null
                : new Converter(source, target, to.toUpperCase(Locale.ROOT), Math.min(expectedLength, CHUNK) + 16);
    }

    /** Converts a whole text, or reports why not and gives null. */
    static @Nullable PhpString convert(String from, String to, PhpString text) {
        if (from.length() >= MAX_NAME || to.length() >= MAX_NAME) {
            Errors.builtinWarning(
                    "Encoding parameter exceeds the maximum allowed length of " + MAX_NAME + " characters");
            return null;
        } else if (from.equalsIgnoreCase("UTF-8") && to.equalsIgnoreCase(from) && text.isUtf8()) {
            return text;
        }
        Converter converter = between(from, to, text.length());
        if (converter == null) {
            Errors.builtinWarning("Wrong encoding, conversion from \"" + from + "\" to \"" + to + "\" is not allowed");
            return null;
        }
        ByteBuilder output = new ByteBuilder(text.length());
        Outcome outcome = converter.feed(text, output, true);
        if (outcome != Outcome.DONE) {
            Errors.builtinNotice(
                    outcome == Outcome.ILLEGAL
                            ? "Detected an illegal character in input string"
                            : "Detected an incomplete multibyte character in input string");
            return null;
        }
        return output.finish();
    }

    Outcome feed(PhpString piece, ByteBuilder output, boolean isLast) {
        PhpString all = held.concat(piece);
        ByteBuffer input = ByteBuffer.wrap(all.bytes(), 0, all.length());
        CoderResult result;
        do {
            result = decoder.decode(input, characters.clear(), false);
            if (!encode(characters.flip(), output, false) || (result.isError() && !ignores)) {
                return Outcome.ILLEGAL;
            }
            input.position(input.position() + (result.isError() ? result.length() : 0));
        } while (!result.isUnderflow());
        held = all.substring(input.position());
        if (isLast) {
            encode(characters.clear().flip(), output, true);
            encoder.flush(bytes.clear());
            output.append(bytes.array(), 0, bytes.position());
            encoder.reset();
        }
        return isLast && !held.isEmpty() ? Outcome.INCOMPLETE : Outcome.DONE;
    }

    private boolean encode(CharBuffer text, ByteBuilder output, boolean isLast) {
        while (true) {
            CoderResult result = encoder.encode(text, bytes.clear(), isLast);
            output.append(bytes.array(), 0, bytes.position());
            if (result.isUnderflow()) {
                return true;
            } else if (result.isError()) {
                String lacking = text.subSequence(0, result.length()).toString();
                text.position(text.position() + result.length());
                if (transliterates ? !encode(CharBuffer.wrap(spell(lacking)), output, false) : !ignores) {
                    return false;
                }
            }
        }
    }

    /** Something in ASCII that looks like a character. */
    private static String spell(String character) {
        StringBuilder spelling = new StringBuilder();
        for (char part : (character.equals("\u2122") || character.equals("\u00B5")
                        ? character
                        : Normalizer.normalize(character, Normalizer.Form.NFKD))
                .toCharArray()) {
            String plain = part < 0x80
                    ? String.valueOf(part)
                    : Character.getType(part) == Character.NON_SPACING_MARK ? "" : null;
            for (int i = 0; plain == null && i < SPELLINGS.length; i++) {
                plain = SPELLINGS[i].charAt(0) == part ? SPELLINGS[i].substring(1) : null;
            }
            if (plain == null) {
                return "?";
            }
            spelling.append(plain);
        }
        return spelling.toString();
    }
}
