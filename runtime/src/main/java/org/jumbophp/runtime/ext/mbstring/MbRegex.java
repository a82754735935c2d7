package org.jumbophp.runtime.ext.mbstring;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.regex.Regex;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The {@code mb_ereg} functions, and a request's state for them. */
public final class MbRegex {
    /** The release whose syntax they follow. */
    @Constant
    static final String MB_ONIGURUMA_VERSION = "6.9.10";

    private static final String SUPPORTED =
            "(UTF-(8|16|32)|UCS-4(LE)?$|ISO-8859|EUC-|eucJP|SJIS|CP932|BIG-5|KOI8-R|ASCII).*";
    private static final RequestLocal<MbRegex> CURRENT = new RequestLocal<>() {
        @Override
        protected MbRegex create(Request request) {
            return new MbRegex();
        }
    };

    private @Nullable Encoding chosenEncoding;
    private String options = "pr";
    private @Nullable PhpString searched;
    private @Nullable Regex searchPattern;
    private @Nullable RegexSubject lastSearch;
    private int position;

    private MbRegex() {}

    private Encoding encoding() {
        if (chosenEncoding == null) {
            CoreGlobals settings = MbState.CURRENT.get().settings;
            String name = settings.string("mbstring.internal_encoding");
            name = name.isEmpty() ? settings.string("internal_encoding") : name;
            Encoding configured = Encodings.find(name.isEmpty() ? settings.string("default_charset") : name);
            return configured != null && configured.name.matches(SUPPORTED) ? configured : Encodings.UTF_8;
        }
        return chosenEncoding;
    }

    private @Nullable Regex compile(PhpString pattern, @Nullable String given, String extra) {
        return RubyPattern.compile(
                pattern, extra + (given == null ? options : RubyPattern.normalise(given)), encoding());
    }

    /** Null when the text or the pattern is malformed. */
    private static @Nullable RegexSubject subject(
            PhpString pattern, PhpString string, @Nullable String options, String extra) {
        MbRegex state = CURRENT.get();
        Regex regex = state.encoding().isValid(string) ? state.compile(pattern, options, extra) : null;
        return regex == null ? null : new RegexSubject(regex, string, state.encoding());
    }

    @Builtin(value = "mb_regex_encoding", returns = "string|bool")
    static Object regexEncoding(@Default("null") @Nullable String encoding) {
        if (encoding == null) {
            Encoding current = CURRENT.get().encoding();
            return PhpString.of(
                    current.mimeName.equals("Shift_JIS")
                            ? "SJIS"
                            : current.mimeName.equals("EUC-JP")
                                    ? "EUC-JP"
                                    : current.name
                                            .replace("BIG-5", "BIG5")
                                            .replace("KOI8-R", "KOI8R")
                                            .replaceFirst("UTF-32(BE)?$", "UCS-4")
                                            .replace("UTF-32", "UCS-4")
                                            .replace("16BE", "16"));
        }
        Encoding found = Encodings.find(encoding);
        if (found == null || !found.name.matches(SUPPORTED) || encoding.startsWith("byte")) {
            throw Errors.argumentError(1, "must be a valid encoding, \"" + encoding + "\" given");
        }
        CURRENT.get().chosenEncoding = found;
        return true;
    }

    @Builtin("mb_regex_set_options")
    static String setOptions(@Default("null") @Nullable String options) {
        MbRegex state = CURRENT.get();
        String previous = state.options;
        state.options = options == null ? previous : RubyPattern.normalise(options);
        return previous;
    }

    private static boolean test(PhpString pattern, PhpString string, @Nullable Reference matches, String extra) {
        if (pattern.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        RegexSubject subject = subject(pattern, string, null, extra);
        boolean found = subject != null && subject.find(0, false);
        if (matches != null) {
            matches.set(found ? subject.groups(1) : PhpArray.EMPTY);
        }
        return found;
    }

    @Builtin("mb_ereg")
    static boolean find(PhpString pattern, PhpString string, @Default("null") @Nullable Reference matches) {
        return test(pattern, string, matches, "");
    }

    @Builtin("mb_eregi")
    static boolean findInAnyCase(PhpString pattern, PhpString string, @Default("null") @Nullable Reference matches) {
        return test(pattern, string, matches, "i");
    }

    @Builtin("mb_ereg_match")
    static boolean matchesStart(PhpString pattern, PhpString string, @Default("null") @Nullable String options) {
        RegexSubject subject = subject(pattern, string, options, "");
        return subject != null && subject.find(0, true);
    }

    private static @Nullable Object replaceAll(
            PhpString pattern, Object replacement, PhpString string, @Nullable String options, String extra) {
        RegexSubject subject = subject(pattern, string, options, extra);
        if (subject == null) {
            return CURRENT.get().encoding().isValid(string) ? false : null;
        }
        ByteBuilder result = new ByteBuilder();
        int last = 0;
        int at = 0;
        while (subject.find(at, false)) {
            result.append(subject.slice(last, subject.search.start(0)));
            result.append(
                    replacement instanceof Callee callback
                            ? Convert.toPhpString(callback.call(Temporaries.hold(subject.groups(-1))))
                            : expand((PhpString) replacement, subject));
            last = subject.search.end(0);
            at = last > at ? last : subject.search.nextCharacter(at);
        }
        return subject.failed
                ? false
                : result.append(subject.slice(last, subject.text.length())).finish();
    }

    private static PhpString expand(PhpString replacement, RegexSubject subject) {
        Encoding encoding = CURRENT.get().encoding();
        String template = encoding == Encodings.UTF_8
                ? replacement.toString()
                : Encodings.UTF_8.convertFrom(encoding, replacement).toString();
        PhpString expanded = PhpString.of(Pattern.compile("\\\\(?:(\\d)|k<([^>]+)>|k'([^']+)')")
                .matcher(template)
                .replaceAll(found -> {
                    String name = Objects.requireNonNullElse(
                            found.group(1),
                            Objects.requireNonNullElse(found.group(2), Objects.requireNonNullElse(found.group(3), "")));
                    int group = name.matches("\\d{1,5}") ? Integer.parseInt(name) : subject.named(name);
                    if (group < 0 || group > subject.regex.groupCount()) {
                        return Matcher.quoteReplacement(found.group());
                    }
                    return Matcher.quoteReplacement(Encodings.UTF_8
                            .convertFrom(encoding, subject.group(group))
                            .toString());
                }));
        return encoding == Encodings.UTF_8 ? expanded : encoding.convertFrom(Encodings.UTF_8, expanded);
    }

    @Builtin(value = "mb_ereg_replace", returns = "string|false|null")
    static @Nullable Object replace(
            PhpString pattern, PhpString replacement, PhpString string, @Default("null") @Nullable String options) {
        return replaceAll(pattern, replacement, string, options, "");
    }

    @Builtin(value = "mb_eregi_replace", returns = "string|false|null")
    static @Nullable Object replaceInAnyCase(
            PhpString pattern, PhpString replacement, PhpString string, @Default("null") @Nullable String options) {
        return replaceAll(pattern, replacement, string, options, "i");
    }

    @Builtin(value = "mb_ereg_replace_callback", returns = "string|false|null")
    static @Nullable Object replaceByCallback(
            PhpString pattern, Callee callback, PhpString string, @Default("null") @Nullable String options) {
        return replaceAll(pattern, callback, string, options, "");
    }

    @Builtin(value = "mb_split", returns = "array|false")
    static @Nullable PhpArray split(PhpString pattern, PhpString string, @Default("-1") long limit) {
        RegexSubject subject = subject(pattern, string, null, "");
        if (subject == null) {
            return null;
        }
        PhpArray pieces = new PhpArray();
        int end = subject.text.length();
        int last = 0;
        int at = 0;
        while ((limit < 0 || pieces.size() < limit - 1)
                && at < end
                && subject.find(at, false)
                && subject.search.start(0) < end) {
            if (subject.search.end(0) > at) {
                pieces.append(subject.slice(last, subject.search.start(0)));
                last = subject.search.end(0);
                at = last;
            } else {
                at = subject.search.nextCharacter(at);
            }
        }
        pieces.append(subject.slice(last, end));
        return subject.failed ? null : pieces;
    }

    @Builtin("mb_ereg_search_init")
    static boolean startSearch(
            PhpString string, @Default("null") @Nullable PhpString pattern, @Default("null") @Nullable String options) {
        MbRegex state = CURRENT.get();
        if (pattern != null && pattern.isEmpty()) {
            throw Errors.argumentError(2, "must not be empty");
        } else if (pattern != null && !state.choosePattern(pattern, options)) {
            return false;
        }
        boolean isValid = state.encoding().isValid(string);
        state.searched = string;
        state.position = isValid ? 0 : string.length();
        state.lastSearch = null;
        return isValid;
    }

    private boolean choosePattern(PhpString pattern, @Nullable String given) {
        searchPattern = compile(pattern, given, "");
        return searchPattern != null;
    }

    private @Nullable RegexSubject advance(@Nullable PhpString pattern, @Nullable String given) {
        lastSearch = null;
        if (pattern != null && !choosePattern(pattern, given)) {
            return null;
        } else if (searchPattern == null || searched == null) {
            throw Errors.error(searchPattern == null ? "No pattern was provided" : "No string was provided");
        }
        RegexSubject subject = new RegexSubject(searchPattern, searched, encoding());
        lastSearch =
                position <= searched.length() && subject.find(subject.fromOriginal(position), false) ? subject : null;
        position = lastSearch == null ? searched.length() : subject.toOriginal(subject.search.end(0));
        return lastSearch;
    }

    @Builtin("mb_ereg_search")
    static boolean search(@Default("null") @Nullable PhpString pattern, @Default("null") @Nullable String options) {
        return CURRENT.get().advance(pattern, options) != null;
    }

    @Builtin(value = "mb_ereg_search_pos", returns = "array|false")
    static @Nullable PhpArray searchPosition(
            @Default("null") @Nullable PhpString pattern, @Default("null") @Nullable String options) {
        RegexSubject found = CURRENT.get().advance(pattern, options);
        return found == null
                ? null
                : PhpArray.of((long) found.toOriginal(found.search.start(0)), (long)
                        found.group(0).length());
    }

    @Builtin(value = "mb_ereg_search_regs", returns = "array|false")
    static @Nullable PhpArray searchGroups(
            @Default("null") @Nullable PhpString pattern, @Default("null") @Nullable String options) {
        return search(pattern, options) ? lastGroups() : null;
    }

    @Builtin(value = "mb_ereg_search_getregs", returns = "array|false")
    static @Nullable PhpArray lastGroups() {
        RegexSubject found = CURRENT.get().lastSearch;
        return found == null ? null : found.groups(0);
    }

    @Builtin("mb_ereg_search_getpos")
    static long position() {
        return CURRENT.get().position;
    }

    @Builtin("mb_ereg_search_setpos")
    static boolean setPosition(long offset) {
        MbRegex state = CURRENT.get();
        long length = state.searched == null ? Integer.MAX_VALUE : state.searched.length();
        long wanted = offset < 0 && state.searched != null ? offset + length : offset;
        if (wanted < 0 || wanted > length) {
            throw Errors.argumentError(1, "is out of range");
        }
        state.position = (int) wanted;
        return true;
    }
}
