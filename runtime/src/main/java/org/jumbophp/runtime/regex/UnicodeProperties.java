package org.jumbophp.runtime.regex;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The sets that {@code \p} names, from the JDK's Unicode data. */
final class UnicodeProperties {
    /** The general categories in the order of the JDK's numbers for them. */
    private static final String CATEGORIES = "cnlulllt" + "lmlomnmemcndnlnozszlzpcccf--cocspdpspepcposmscsksopipf";

    private static final Map<String, CharacterSet> KNOWN = new ConcurrentHashMap<>();

    private UnicodeProperties() {}

    private record Categories(int mask) implements IntPredicate {
        @Override
        public boolean test(int c) {
            return (mask >> Character.getType(c) & 1) != 0;
        }
    }

    private record Script(Character.UnicodeScript script) implements IntPredicate {
        @Override
        public boolean test(int c) {
            return Character.UnicodeScript.of(c) == script;
        }
    }

    /** Takes a name in lowercase without spaces, hyphens and underscores. */
    static @Nullable CharacterSet find(String name) {
        CharacterSet set = KNOWN.get(name);
        if (set == null) {
            set = create(name);
            if (set != null) {
                KNOWN.put(name, set);
            }
        }
        return set;
    }

    static @Nullable CharacterSet posix(String name) {
        return switch (name) {
            case "alnum" -> find("xan");
            case "alpha" -> find("l");
            case "blank" -> NamedSets.horizontalSpace();
            case "cntrl" -> find("cc");
            case "digit" -> find("nd");
            case "lower" -> find("ll");
            case "upper" -> find("lu");
            case "space" -> find("xsp");
            case "word" -> find("xwd");
            case "graph" ->
                categories("z", "cc", "cn", "co", "cs")
                        .addAll(CharacterSet.ofRanges(0x61C, 0x61C, 0x180E, 0x180E, 0x2066, 0x2069))
                        .inverse();
            case "print" ->
                categories("zl", "zp", "cc", "cn", "co", "cs")
                        .addAll(CharacterSet.ofRanges(0x61C, 0x61C, 0x2066, 0x2069))
                        .inverse();
            case "punct" -> categories("p").addAll(CharacterSet.ofRanges('!', '/', ':', '@', '[', '`', '{', '~'));
            case "xdigit" -> hexDigits();
            default -> null;
        };
    }

    private static CharacterSet hexDigits() {
        return CharacterSet.ofRanges('0', '9', 'A', 'F', 'a', 'f', 0xFF10, 0xFF19, 0xFF21, 0xFF26, 0xFF41, 0xFF46);
    }

    private static int mask(String prefix) {
        int mask = 0;
        for (int i = 0; i < CATEGORIES.length(); i += 2) {
            mask |= CATEGORIES.startsWith(prefix, i) ? 1 << i / 2 : 0;
        }
        return mask;
    }

    private static CharacterSet categories(String... prefixes) {
        int mask = 0;
        for (String prefix : prefixes) {
            mask |= mask(prefix);
        }
        return CharacterSet.ofRule(new Categories(mask));
    }

    private static @Nullable CharacterSet create(String name) {
        if (!name.isEmpty() && name.length() <= 2 && mask(name) != 0) {
            return categories(name);
        }
        return switch (name) {
            case "any" -> new CharacterSet().inverse();
            case "l&", "lc" -> categories("lu", "ll", "lt");
            case "xan" -> categories("l", "n");
            case "xwd" -> categories("l", "n", "mn", "pc");
            case "xsp", "xps" ->
                categories("z").addAll(NamedSets.horizontalSpace()).addAll(NamedSets.verticalSpace());
            case "xuc" ->
                CharacterSet.ofRanges('$', '$', '@', '@', '`', '`', 0xA0, 0xD7FF, 0xE000, Character.MAX_CODE_POINT);
            case "ascii" -> CharacterSet.ofRanges(0, 0x7F);
            case "alphabetic", "alpha" -> CharacterSet.ofRule(Character::isAlphabetic);
            case "lowercase", "lower" -> CharacterSet.ofRule(Character::isLowerCase);
            case "uppercase", "upper" -> CharacterSet.ofRule(Character::isUpperCase);
            case "cased" ->
                CharacterSet.ofRule(
                        c -> Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c));
            case "ideographic", "ideo" -> CharacterSet.ofRule(Character::isIdeographic);
            case "bidimirrored", "bidim" -> CharacterSet.ofRule(Character::isMirrored);
            case "whitespace", "wspace", "space" ->
                categories("z").addAll(NamedSets.verticalSpace()).addAll(CharacterSet.ofRanges('\t', '\t'));
            case "hexdigit", "hex" -> hexDigits();
            case "asciihexdigit", "ahex" -> NamedSets.posix("xdigit", false);
            default -> PropertyRanges.find(name, script(name));
        };
    }

    private static @Nullable CharacterSet script(String name) {
        int separator = Math.max(name.indexOf(':'), name.indexOf('='));
        if (separator >= 0
                && !List.of("sc", "script", "scx", "scriptextensions").contains(name.substring(0, separator))) {
            return null;
        }
        String wanted = name.substring(separator + 1);
        for (Character.UnicodeScript script : Character.UnicodeScript.values()) {
            if (script.name().replace("_", "").equalsIgnoreCase(wanted)) {
                return CharacterSet.ofRule(new Script(script));
            }
        }
        try {
            return CharacterSet.ofRule(new Script(Character.UnicodeScript.forName(wanted)));
        } catch (IllegalArgumentException unknown) {
            return null;
        }
    }
}
