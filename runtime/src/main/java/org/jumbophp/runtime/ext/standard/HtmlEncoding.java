package org.jumbophp.runtime.ext.standard;

import java.util.Comparator;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Utf8;

/** Turns characters into HTML's character references. */
public final class HtmlEncoding {
    static final String FLAGS = "ENT_QUOTES | ENT_SUBSTITUTE | ENT_HTML401";

    private static final PhpString UTF_8 = PhpString.of("UTF-8");
    /** By ASCII byte: HTML 4's reference for it, as a word whose last byte is the length. */
    private static final long[] BASIC_REFERENCES = new long[128];

    static {
        for (char special : "&<>\"'".toCharArray()) {
            String reference = Objects.requireNonNull(basicReference(special));
            BASIC_REFERENCES[special] = ByteWords.of(reference) | (long) reference.length() << 56;
        }
    }

    private final PhpString string;
    private final long flags;
    private final int doctype;
    private final HtmlCharset charset;
    private final @Nullable EntityTable table;
    private final boolean encodesTwice;
    private final ByteBuilder out;

    private HtmlEncoding(PhpString string, long flags, HtmlCharset charset, boolean all, boolean encodesTwice) {
        this.string = string;
        this.flags = flags;
        this.charset = charset;
        this.encodesTwice = encodesTwice;
        doctype = HtmlFlags.doctype(flags);
        table = all && !charset.isPartial() && doctype != HtmlFlags.ENT_XML1 ? EntityTable.of(doctype) : null;
        out = new ByteBuilder(string.length() + string.length() / 4L + 16);
    }

    @Builtin("htmlspecialchars")
    public static PhpString encodeSpecial(
            PhpString string,
            @Default(FLAGS) long flags,
            @Default("null") @Nullable PhpString encoding,
            @Default("true") boolean doubleEncode) {
        if ((flags & HtmlFlags.ENT_DISALLOWED) != 0) {
            return new HtmlEncoding(string, flags, charset(encoding), false, doubleEncode).encode();
        }
        int plain = plainEnd(string.bytes(), 0, string.length());
        if (plain == string.length() && encoding == null) {
            return string;
        }
        HtmlCharset charset = charset(encoding);
        if (plain == string.length()) {
            return string;
        }
        boolean isUsual =
                doubleEncode && charset == HtmlCharset.UTF_8 && HtmlFlags.doctype(flags) == HtmlFlags.ENT_HTML401;
        PhpString encoded = isUsual ? encodeValidText(string, plain, flags) : null;
        return encoded != null ? encoded : new HtmlEncoding(string, flags, charset, false, doubleEncode).encode();
    }

    private static HtmlCharset charset(@Nullable PhpString name) {
        return UTF_8.equals(name) ? HtmlCharset.UTF_8 : HtmlCharset.named(name == null ? null : name.toString());
    }

    /** The usual case of {@link #encode}, a word at a time. Null for malformed UTF-8. */
    private static @Nullable PhpString encodeValidText(PhpString string, int plainStart, long flags) {
        byte[] bytes = string.bytes();
        int end = string.length();
        ByteBuilder out = new ByteBuilder(end).append(bytes, 0, plainStart);
        int at = plainStart;
        while (at < end) {
            long word = ByteWords.at(bytes, at);
            int plain = Math.min(plainLength(word), end - at);
            out.appendWord(word, plain);
            at += plain;
            if (plain == Long.BYTES || at == end) {
                continue;
            }
            int code = Utf8.decode(bytes, at, end);
            if (code == Utf8.INVALID) {
                out.clear();
                return null;
            } else if (code < 0x80 && !HtmlFlags.spares(flags, code)) {
                out.appendWord(BASIC_REFERENCES[code], (int) (BASIC_REFERENCES[code] >>> 56));
            } else {
                out.appendWord(ByteWords.at(bytes, at), Utf8.length(code));
            }
            at += Utf8.length(code);
        }
        return out.finish();
    }

    /** How many bytes are ASCII that is not special to HTML. Two pairs of those that are differ in one bit. */
    private static int plainLength(long word) {
        return ByteWords.plainLength(
                word,
                ByteWords.hintEqual(word, '"')
                        | ByteWords.hintEqual(word | ByteWords.ONES, '\'')
                        | ByteWords.hintEqual(word | 2 * ByteWords.ONES, '>'));
    }

    @Builtin("htmlentities")
    public static PhpString encodeAll(
            PhpString string,
            @Default(FLAGS) long flags,
            @Default("null") @Nullable String encoding,
            @Default("true") boolean doubleEncode) {
        HtmlCharset charset = HtmlCharset.named(encoding);
        if (charset.isPartial()) {
            Errors.builtinNotice(
                    "Only basic entities substitution is supported for multi-byte encodings other than UTF-8"
                            + "; functionality is equivalent to htmlspecialchars");
        }
        return new HtmlEncoding(string, flags, charset, true, doubleEncode).encode();
    }

    @Builtin("get_html_translation_table")
    static PhpArray translationTable(
            @Default("HTML_SPECIALCHARS") long table,
            @Default(FLAGS) long flags,
            @Default("\"UTF-8\"") String encoding) {
        HtmlEncoding encoder = new HtmlEncoding(
                PhpString.EMPTY, flags, HtmlCharset.named(encoding), table == HtmlFlags.HTML_ENTITIES, true);
        Set<Long> all = new TreeSet<>(Comparator.comparingLong(characters -> Long.rotateLeft(characters, 32)));
        "\"&'<>".chars().forEach(code -> all.add((long) code));
        if (encoder.table != null) {
            all.addAll(encoder.table.byCharacters.keySet());
        }
        PhpArray result = new PhpArray();
        for (long characters : all) {
            int code = (int) characters;
            int second = (int) (characters >> 32);
            ByteBuilder key = new ByteBuilder();
            if (!HtmlFlags.spares(flags, code)
                    && encoder.charset.encode(code, key)
                    && (second == 0 || encoder.charset.encode(second, key))) {
                result.put(key.finish(), PhpString.of(encoder.reference(characters)));
            }
        }
        return result;
    }

    /** Where a run of ASCII with nothing special to HTML ends. */
    private static int plainEnd(byte[] bytes, int from, int end) {
        for (int at = from; at - end < 0; at += Long.BYTES) {
            int plain = plainLength(ByteWords.at(bytes, at));
            if (plain < Long.BYTES) {
                return Math.min(at + plain, end);
            }
        }
        return end;
    }

    private PhpString encode() {
        byte[] bytes = string.bytes();
        int end = string.length();
        boolean checksAll = (flags & HtmlFlags.ENT_DISALLOWED) != 0;
        boolean skipsPlain = !checksAll && (table == null || doctype != HtmlFlags.ENT_HTML5);
        int copied = 0;
        int at = 0;
        while ((at = skipsPlain ? plainEnd(bytes, at, end) : at) < end) {
            int length = bytes[at] >= 0 ? 1 : charset.measure(bytes, at, end);
            String replacement = null;
            if (length < 0) {
                if ((flags & (HtmlFlags.ENT_IGNORE | HtmlFlags.ENT_SUBSTITUTE)) == 0) {
                    return PhpString.EMPTY;
                }
                replacement = (flags & HtmlFlags.ENT_IGNORE) != 0 ? "" : substitute();
                length = -length;
            } else if (bytes[at] == '&') {
                int kept = encodesTwice ? 0 : keptReferenceLength(at);
                replacement = kept == 0 ? "&amp;" : null;
                length = Math.max(kept, 1);
            } else if ((bytes[at] >= 0 || table != null || checksAll) && !HtmlFlags.spares(flags, bytes[at])) {
                int code = charset.decode(bytes, at, length);
                int following = table != null && doctype == HtmlFlags.ENT_HTML5 ? lengthAt(at + length) : 0;
                int second = following > 0 ? charset.decode(bytes, at + length, following) : 0;
                replacement = second == 0 ? null : reference(EntityTable.pair(code, second));
                if (replacement != null) {
                    length += following;
                } else {
                    replacement = reference(code);
                }
                if (replacement == null
                        && checksAll
                        && code >= 0
                        && (code < 0x7E || !charset.isPartial())
                        && !HtmlFlags.allows(doctype, code)) {
                    replacement = substitute();
                }
            }
            if (replacement != null) {
                out.append(bytes, copied, at).append(replacement);
                copied = at + length;
            }
            at += length;
        }
        if (copied == 0) {
            out.clear();
            return string;
        }
        return out.append(bytes, copied, end).finish();
    }

    private int lengthAt(int at) {
        return at == string.length()
                ? 0
                : string.byteAt(at) < 0x80 ? 1 : charset.measure(string.bytes(), at, string.length());
    }

    private String substitute() {
        return charset == HtmlCharset.UTF_8 ? "\357\277\275" : "&#xFFFD;";
    }

    private static @Nullable String basicReference(int code) {
        return switch (code) {
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '&' -> "&amp;";
            case '\'' -> "&#039;";
            default -> null;
        };
    }

    private @Nullable String reference(long characters) {
        String basic = characters == (int) characters ? basicReference((int) characters) : null;
        if (basic != null) {
            boolean lacksApos = doctype == HtmlFlags.ENT_HTML401 || (doctype == HtmlFlags.ENT_XHTML && table != null);
            return characters == '\'' && !lacksApos ? "&apos;" : basic;
        }
        String name = table == null ? null : table.byCharacters.get(characters);
        return name == null ? null : "&" + name + ";";
    }

    /** The length of the valid reference that starts at an ampersand, or 0. */
    private int keptReferenceLength(int at) {
        int end = HtmlDecoding.referenceEnd(string, at);
        long characters = end < 0 ? -1 : HtmlDecoding.resolve(string, at, end, doctype, false);
        if (characters < 0
                || ((flags & HtmlFlags.ENT_DISALLOWED) != 0
                        && string.byteAt(at + 1) == '#'
                        && !HtmlFlags.allowsReference(doctype, (int) characters))) {
            return 0;
        }
        return end + 1 - at;
    }
}
