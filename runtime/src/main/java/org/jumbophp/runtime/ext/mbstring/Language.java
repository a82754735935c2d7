package org.jumbophp.runtime.ext.mbstring;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What {@code mb_language} chooses: how mail is encoded, and what {@code auto} detects. */
enum Language {
    NEUTRAL("neutral", "UTF-8", "BASE64", "BASE64", "UTF-8"),
    UNIVERSAL("uni,universal", "UTF-8", "BASE64", "BASE64", "UTF-8"),
    ENGLISH("English,en", "ISO-8859-1", "Quoted-Printable", "8bit", "UTF-8"),
    GERMAN("German,de,Deutsch", "ISO-8859-15", "Quoted-Printable", "8bit", "UTF-8"),
    RUSSIAN("Russian,ru", "KOI8-R", "Quoted-Printable", "8bit", "UTF-8,KOI8-R,Windows-1251,CP866"),
    JAPANESE("Japanese,ja", "ISO-2022-JP", "BASE64", "7bit", "JIS,UTF-8,EUC-JP,SJIS"),
    KOREAN("Korean,ko", "ISO-2022-KR", "BASE64", "7bit", "UTF-8,EUC-KR,UHC"),
    SIMPLIFIED_CHINESE("Simplified Chinese,zh-cn", "HZ", "BASE64", "7bit", "UTF-8,EUC-CN,CP936"),
    TRADITIONAL_CHINESE("Traditional Chinese,zh-tw", "BIG-5", "BASE64", "8bit", "UTF-8,EUC-TW,BIG-5"),
    ARMENIAN("Armenian,hy", "ArmSCII-8", "Quoted-Printable", "8bit", "UTF-8,ArmSCII-8"),
    TURKISH("Turkish,tr", "ISO-8859-9", "Quoted-Printable", "8bit", "UTF-8,Windows-1254,ISO-8859-9"),
    UKRAINIAN("Ukrainian,ua", "KOI8-U", "Quoted-Printable", "8bit", "UTF-8,KOI8-U");

    final String mailCharset;
    final String headerEncoding;
    final String bodyEncoding;
    private final String names;
    private final String detected;

    Language(String names, String mailCharset, String headerEncoding, String bodyEncoding, String detected) {
        this.names = names;
        this.mailCharset = mailCharset;
        this.headerEncoding = headerEncoding;
        this.bodyEncoding = bodyEncoding;
        this.detected = detected;
    }

    static @Nullable Language find(String name) {
        for (Language language : values()) {
            if (List.of(language.names.toLowerCase(Locale.ROOT).split(",", -1))
                    .contains(name.toLowerCase(Locale.ROOT))) {
                return language;
            }
        }
        return null;
    }

    String title() {
        return names.split(",", -1)[0];
    }

    List<Encoding> detectOrder() {
        return Encodings.requireList("ASCII," + detected, 1);
    }
}
