package org.jumbophp.runtime.ext.mbstring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.ext.mbstring.JdkEncoding.Shape;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Every encoding that mbstring knows. */
final class Encodings {
    static final Encoding UTF_8 = new Utf8Encoding();
    static final Encoding BYTES = new ByteEncoding("8bit 8bit binary", "ISO-8859-1");

    private Encodings() {}

    /** Loads on the first use of another name than UTF-8's. */
    private static final class Catalogue {
        static final List<Encoding> ALL = new ArrayList<>();
        static final Map<String, Encoding> BY_NAME = new HashMap<>();

        static {
            addUnicode();
            addEastAsian();
            addEightBit();
            for (Encoding encoding : ALL) {
                BY_NAME.put(encoding.name.toLowerCase(Locale.ROOT), encoding);
            }
            for (Encoding encoding : ALL) {
                BY_NAME.putIfAbsent(encoding.mimeName.toLowerCase(Locale.ROOT), encoding);
                for (String alias : encoding.aliases) {
                    BY_NAME.putIfAbsent(alias.toLowerCase(Locale.ROOT), encoding);
                }
            }
            BY_NAME.remove("");
        }

        private static void addUnicode() {
            Collections.addAll(
                    ALL,
                    new TransferEncoding("BASE64 BASE64", "Base64", "base64_encode/base64_decode"),
                    new TransferEncoding("UUENCODE x-uuencode", "Uuencode", "convert_uuencode/convert_uudecode"),
                    new TransferEncoding(
                            "HTML-ENTITIES HTML-ENTITIES HTML html",
                            "HTML entities",
                            "htmlspecialchars, htmlentities, or mb_encode_numericentity/mb_decode_numericentity"),
                    new TransferEncoding(
                            "Quoted-Printable Quoted-Printable qprint",
                            "QPrint",
                            "quoted_printable_encode/quoted_printable_decode"),
                    new ByteEncoding("7bit 7bit", "US-ASCII"),
                    BYTES,
                    new WideEncoding("UCS-4 UCS-4 ISO-10646-UCS-4 UCS4", 4),
                    new WideEncoding("UCS-4BE UCS-4BE byte4be", 4),
                    new WideEncoding("UCS-4LE UCS-4LE byte4le", 4),
                    new WideEncoding("UCS-2 UCS-2 ISO-10646-UCS-2 UCS2 UNICODE", 2),
                    new WideEncoding("UCS-2BE UCS-2BE byte2be", 2),
                    new WideEncoding("UCS-2LE UCS-2LE byte2le", 2),
                    new WideEncoding("UTF-32 UTF-32 utf32", 4),
                    new WideEncoding("UTF-32BE UTF-32BE", 4),
                    new WideEncoding("UTF-32LE UTF-32LE", 4),
                    new WideEncoding("UTF-16 UTF-16 utf16", 2),
                    new WideEncoding("UTF-16BE UTF-16BE", 2),
                    new WideEncoding("UTF-16LE UTF-16LE", 2),
                    UTF_8,
                    new Utf7Encoding("UTF-7 UTF-7 utf7", false),
                    new Utf7Encoding("UTF7-IMAP - mUTF-7", true),
                    new ByteEncoding(
                            "ASCII US-ASCII ANSI_X3.4-1968 iso-ir-6 ANSI_X3.4-1986 ISO_646.irv:1991 US-ASCII ISO646-US us IBM367 IBM-367 cp367 csASCII",
                            "US-ASCII"));
        }

        private static void addEastAsian() {
            Encoding shiftJis2004 =
                    new JdkEncoding("SJIS-2004 Shift_JIS SJIS2004 Shift_JIS-2004", "x-SJIS_0213", Shape.SHIFT_JIS);
            Collections.addAll(
                    ALL,
                    new JdkEncoding("EUC-JP EUC-JP EUC EUC_JP eucJP x-euc-jp", "EUC-JP", Shape.EUC_JP),
                    new JdkEncoding("SJIS Shift_JIS x-sjis SHIFT-JIS", "Shift_JIS", Shape.SHIFT_JIS),
                    new JdkEncoding("eucJP-win EUC-JP eucJP-open eucJP-ms", "x-eucJP-Open", Shape.EUC_JP),
                    new EucJis2004Encoding(shiftJis2004),
                    shiftJis2004,
                    new JdkEncoding("CP932 Shift_JIS MS932 Windows-31J MS_Kanji", "windows-31j", Shape.SHIFT_JIS),
                    new JdkEncoding("SJIS-win Shift_JIS SJIS-ms SJIS-open", "windows-31j", Shape.SHIFT_JIS),
                    new JdkEncoding("CP51932 CP51932 cp51932", "x-eucJP-Open", Shape.EUC_JP),
                    new JdkEncoding("JIS ISO-2022-JP", "ISO-2022-JP", Shape.STATEFUL),
                    new JdkEncoding("ISO-2022-JP ISO-2022-JP", "ISO-2022-JP", Shape.STATEFUL),
                    new JdkEncoding("ISO-2022-JP-MS ISO-2022-JP ISO2022JPMS", "x-windows-iso2022jp", Shape.STATEFUL),
                    new JdkEncoding(
                            "CP50220 ISO-2022-JP cp50220raw cp50220-raw JIS-ms", "x-windows-50220", Shape.STATEFUL),
                    new JdkEncoding("CP50221 ISO-2022-JP", "x-windows-50221", Shape.STATEFUL),
                    new JdkEncoding("CP50222 ISO-2022-JP", "x-windows-50221", Shape.STATEFUL),
                    new JdkEncoding("GB18030 GB18030 gb-18030 gb-18030-2000", "GB18030", Shape.DECODED),
                    new JdkEncoding("GB18030-2022 GB18030-2022", "GB18030", Shape.DECODED),
                    new JdkEncoding("EUC-CN CN-GB CN-GB EUC_CN eucCN x-euc-cn gb2312", "GB2312", Shape.EUC),
                    new JdkEncoding("CP936 CP936 CP-936 GBK", "x-mswin-936", Shape.DOUBLE_BYTE),
                    new HzEncoding(),
                    new JdkEncoding("EUC-TW EUC-TW EUC_TW eucTW x-euc-tw", "x-EUC-TW", Shape.EUC_TW),
                    new JdkEncoding("BIG-5 BIG5 CN-BIG5 BIG-FIVE BIGFIVE", "Big5", Shape.DOUBLE_BYTE),
                    new JdkEncoding("CP950 BIG5", "x-windows-950", Shape.DOUBLE_BYTE),
                    new JdkEncoding("EUC-KR EUC-KR EUC_KR eucKR x-euc-kr", "EUC-KR", Shape.EUC),
                    new JdkEncoding("UHC UHC CP949", "x-windows-949", Shape.DOUBLE_BYTE),
                    new JdkEncoding("ISO-2022-KR ISO-2022-KR", "ISO-2022-KR", Shape.STATEFUL));
        }

        private static void addEightBit() {
            String[] isoAliases = {
                "latin1",
                "latin2",
                "latin3",
                "latin4",
                "cyrillic",
                "arabic",
                "greek",
                "hebrew",
                "latin5",
                "latin6",
                null,
                null,
                "",
                "latin8",
                "",
                ""
            };
            for (int part = 1; part <= isoAliases.length; part++) {
                String name = "ISO-8859-" + part;
                if (isoAliases[part - 1] != null) {
                    String source = part == 10
                            ? "\u00A0\u0104\u0112\u0122\u012A\u0128\u0136\u00A7\u013B\u0110\u0160\u0166\u017D\u00AD\u016A\u014A"
                                    + "\u00B0\u0105\u0113\u0123\u012B\u0129\u0137\u00B7\u013C\u0111\u0161\u0167\u017E\u2015\u016B\u014B"
                                    + "\u0100\u00C1\u00C2\u00C3\u00C4\u00C5\u00C6\u012E\u010C\u00C9\u0118\u00CB\u0116\u00CD\u00CE\u00CF"
                                    + "\u00D0\u0145\u014C\u00D3\u00D4\u00D5\u00D6\u0168\u00D8\u0172\u00DA\u00DB\u00DC\u00DD\u00DE\u00DF"
                                    + "\u0101\u00E1\u00E2\u00E3\u00E4\u00E5\u00E6\u012F\u010D\u00E9\u0119\u00EB\u0117\u00ED\u00EE\u00EF"
                                    + "\u00F0\u0146\u014D\u00F3\u00F4\u00F5\u00F6\u0169\u00F8\u0173\u00FA\u00FB\u00FC\u00FD\u00FE\u0138"
                            : part == 14
                                    ? "\u00A0\u1E02\u1E03\u00A3\u010A\u010B\u1E0A\u00A7\u1E80\u00A9\u1E82\u1E0B\u1EF2\u00AD\u00AE\u0178"
                                            + "\u1E1E\u1E1F\u0120\u0121\u1E40\u1E41\u00B6\u1E56\u1E81\u1E57\u1E83\u1E60\u1EF3\u1E84\u1E85\u1E61"
                                            + "\u00C0\u00C1\u00C2\u00C3\u00C4\u00C5\u00C6\u00C7\u00C8\u00C9\u00CA\u00CB\u00CC\u00CD\u00CE\u00CF"
                                            + "\u0174\u00D1\u00D2\u00D3\u00D4\u00D5\u00D6\u1E6A\u00D8\u00D9\u00DA\u00DB\u00DC\u00DD\u0176\u00DF"
                                            + "\u00E0\u00E1\u00E2\u00E3\u00E4\u00E5\u00E6\u00E7\u00E8\u00E9\u00EA\u00EB\u00EC\u00ED\u00EE\u00EF"
                                            + "\u0175\u00F1\u00F2\u00F3\u00F4\u00F5\u00F6\u1E6B\u00F8\u00F9\u00FA\u00FB\u00FC\u00FD\u0177\u00FF"
                                    : name;
                    ALL.add(new ByteEncoding(
                            (name + " " + name + " ISO8859-" + part + " " + isoAliases[part - 1]).trim(), source));
                }
            }
            Collections.addAll(
                    ALL,
                    new ByteEncoding("Windows-1252 Windows-1252 cp1252", "windows-1252"),
                    new ByteEncoding("Windows-1254 Windows-1254 CP1254 CP-1254 WINDOWS-1254", "windows-1254"),
                    new ByteEncoding("Windows-1251 Windows-1251 CP1251 CP-1251 WINDOWS-1251", "windows-1251"),
                    new ByteEncoding("CP866 CP866 CP-866 IBM866 IBM-866", "IBM866"),
                    new ByteEncoding("KOI8-R KOI8-R KOI8R", "KOI8-R"),
                    new ByteEncoding("KOI8-U KOI8-U KOI8U", "KOI8-U"),
                    new ByteEncoding(
                            "ArmSCII-8 ArmSCII-8 ArmSCII8 ARMSCII-8 ARMSCII8",
                            "\u00A0\uFFFD\u0587\u0589)(\u00BB\u00AB\u2014.\u055D,-\u058A\u2026\u055C"
                                    + "\u055B\u055E\u0531\u0561\u0532\u0562\u0533\u0563\u0534\u0564\u0535\u0565\u0536\u0566\u0537\u0567"
                                    + "\u0538\u0568\u0539\u0569\u053A\u056A\u053B\u056B\u053C\u056C\u053D\u056D\u053E\u056E\u053F\u056F"
                                    + "\u0540\u0570\u0541\u0571\u0542\u0572\u0543\u0573\u0544\u0574\u0545\u0575\u0546\u0576\u0547\u0577"
                                    + "\u0548\u0578\u0549\u0579\u054A\u057A\u054B\u057B\u054C\u057C\u054D\u057D\u054E\u057E\u054F\u057F"
                                    + "\u0550\u0580\u0551\u0581\u0552\u0582\u0553\u0583\u0554\u0584\u0555\u0585\u0556\u0586\u055A\uFFFD"),
                    new ByteEncoding("CP850 CP850 CP-850 IBM850 IBM-850", "IBM850"));
        }
    }

    static List<Encoding> all() {
        return Catalogue.ALL;
    }

    static @Nullable Encoding find(String name) {
        String lower = name.equals("UTF-8") ? "utf-8" : Names.lower(name);
        return lower.equals("utf-8") ? UTF_8 : lower.equals("8bit") ? BYTES : Catalogue.BY_NAME.get(lower);
    }

    static Encoding require(String name, int argument) {
        Encoding encoding = find(name);
        if (encoding == null) {
            throw Errors.argumentError(argument, "must be a valid encoding, \"" + name + "\" given");
        }
        return encoding;
    }

    /** The encoding that an argument names, which is the internal one for null. */
    static Encoding of(@Nullable String name, int argument) {
        if (name == null) {
            return MbState.CURRENT.get().internal();
        }
        Encoding encoding = require(name, argument);
        if (encoding != UTF_8) {
            MbState.CURRENT.get().noteUse(encoding);
        }
        return encoding;
    }

    /** Reads an array of names, or names between commas. For a setting the argument is 0, and a bad name gives null. */
    static @Nullable List<Encoding> parseList(Object names, int argument) {
        List<String> all = new ArrayList<>();
        if (names instanceof PhpArray array) {
            for (int at = array.first(); at >= 0; at = array.next(at)) {
                all.add(Convert.toName(array.valueAt(at)));
            }
        } else if (!names.toString().isEmpty()) {
            String text = names.toString();
            boolean isQuoted = text.length() > 2 && text.startsWith("\"") && text.endsWith("\"");
            for (String name : (isQuoted ? text.substring(1, text.length() - 1) : text).split(",", -1)) {
                all.add(name.trim());
            }
        }
        List<Encoding> list = new ArrayList<>();
        for (String name : all) {
            Encoding encoding = find(name);
            if (encoding != null) {
                list.add(encoding);
            } else if (name.equalsIgnoreCase("auto")) {
                list.addAll(MbState.CURRENT.get().language().detectOrder());
            } else if (argument > 0) {
                throw Errors.argumentError(argument, "contains invalid encoding \"" + name + "\"");
            } else {
                MbState.warn("INI setting contains invalid encoding \"" + name + "\"");
                return null;
            }
        }
        return list;
    }

    static List<Encoding> requireList(Object names, int argument) {
        Encoding only = names instanceof PhpString name ? find(name.toString()) : null;
        List<Encoding> list = only != null ? List.of(only) : parseList(names, argument);
        if (list == null || list.isEmpty()) {
            throw Errors.argumentError(argument, "must specify at least one encoding");
        }
        return list;
    }

    static PhpArray names(List<Encoding> encodings) {
        PhpArray names = new PhpArray();
        for (Encoding encoding : encodings) {
            names.append(PhpString.of(encoding.name));
        }
        return names;
    }
}
