package org.jumbophp.runtime.ext.pcre;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.LiteralCodec;
import org.jumbophp.runtime.regex.Regex;
import org.jumbophp.runtime.regex.RegexOptions;
import org.jumbophp.runtime.regex.RegexSyntaxException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** A pattern as PHP writes it, between delimiters and with modifiers. Requests share these. */
final class DelimitedPattern {
    static final int CACHE_SIZE = 4096;
    private static final Map<PhpString, DelimitedPattern> CACHE = new ConcurrentHashMap<>();

    final Regex regex;
    /** Whether groups have names, and no two the same. */
    final boolean hasDistinctNames;
    /** By group, or null if no group has one. */
    final @Nullable PhpString @Nullable [] names;
    /** By the number of groups used: an array with the keys that such a match has. Threads may race to fill it. */
    private final AtomicReferenceArray<PhpArray> shapes;

    private DelimitedPattern(Regex regex) {
        this.regex = regex;
        PhpString[] found = null;
        int named = 0;
        for (int group = 1; group <= regex.groupCount(); group++) {
            String name = regex.groupName(group);
            if (name != null) {
                found = found == null ? new PhpString[regex.groupCount() + 1] : found;
                found[group] = LiteralCodec.intern(name);
                named++;
            }
        }
        names = found;
        hasDistinctNames = found != null && shapeOf(found, found.length).size() == found.length + named;
        shapes = new AtomicReferenceArray<>(found == null ? 0 : found.length + 1);
    }

    /** Warns and gives null for a malformed pattern. */
    static @Nullable DelimitedPattern of(PhpString source) {
        DelimitedPattern pattern = CACHE.get(source);
        if (pattern == null) {
            pattern = parse(source);
            if (pattern != null) {
                if (CACHE.size() >= 4 * CACHE_SIZE) {
                    CACHE.clear();
                }
                CACHE.put(source.freeze(), pattern);
            }
        }
        return pattern;
    }

    /** The keys of a match that used that many groups of a pattern with names. Each holds its group's number. */
    PhpArray shape(int groups) {
        PhpArray shape = shapes.get(groups);
        if (shape == null) {
            shape = shapeOf(Objects.requireNonNull(names), groups).makeImmortal();
            shapes.set(groups, shape);
        }
        return shape;
    }

    private static PhpArray shapeOf(@Nullable PhpString[] names, int groups) {
        PhpArray shape = new PhpArray();
        for (int group = 0; group < groups; group++) {
            if (names[group] != null) {
                shape.put(names[group], Long.valueOf(group));
            }
            shape.put((long) group, Long.valueOf(group));
        }
        return shape;
    }

    private static @Nullable DelimitedPattern refuse(String problem) {
        Errors.builtinWarning(problem);
        return null;
    }

    private static @Nullable DelimitedPattern parse(PhpString source) {
        int at = 0;
        while (at < source.length()
                && (source.byteAt(at) == ' ' || (source.byteAt(at) >= '\t' && source.byteAt(at) <= '\r'))) {
            at++;
        }
        if (at == source.length()) {
            return refuse("Empty regular expression");
        }
        int opening = source.byteAt(at++);
        if (opening == 0 || opening == '\\' || (opening < 0x80 && Character.isLetterOrDigit(opening))) {
            return refuse("Delimiter must not be alphanumeric, backslash, or NUL byte");
        }
        int bracket = "([{<".indexOf(opening);
        char closing = bracket < 0 ? (char) opening : ")]}>".charAt(bracket);
        int start = at;
        for (int depth = 1; at < source.length(); at++) {
            int c = source.byteAt(at);
            depth += c == closing ? -1 : c == opening ? 1 : 0;
            if (depth == 0) {
                return compile(source, start, at);
            }
            at += c == '\\' ? 1 : 0;
        }
        return refuse("No ending " + (bracket < 0 ? "" : "matching ") + "delimiter '" + closing + "' found");
    }

    private static @Nullable DelimitedPattern compile(PhpString source, int start, int end) {
        int options = 0;
        for (int at = end + 1; at < source.length(); at++) {
            int modifier = source.byteAt(at);
            int option = option(modifier);
            if (option < 0) {
                return refuse(
                        modifier == 0
                                ? "NUL byte is not a valid modifier"
                                : "Unknown modifier '" + (char) modifier + "'");
            }
            options |= option;
        }
        try {
            return new DelimitedPattern(new Regex(Arrays.copyOfRange(source.bytes(), start, end), options));
        } catch (RegexSyntaxException malformed) {
            return refuse("Compilation failed: " + malformed.getMessage());
        }
    }

    private static int option(int modifier) {
        return switch (modifier) {
            case 'i' -> RegexOptions.CASELESS;
            case 'm' -> RegexOptions.MULTILINE;
            case 'n' -> RegexOptions.NO_AUTO_CAPTURE;
            case 'r' -> RegexOptions.CASELESS_RESTRICT;
            case 's' -> RegexOptions.DOT_ALL;
            case 'x' -> RegexOptions.EXTENDED;
            case 'u' -> RegexOptions.UTF | RegexOptions.UCP;
            case 'A' -> RegexOptions.ANCHORED;
            case 'D' -> RegexOptions.DOLLAR_END_ONLY;
            case 'J' -> RegexOptions.DUPLICATE_NAMES;
            case 'U' -> RegexOptions.UNGREEDY;
            case 'S', 'X', ' ', '\n', '\r' -> 0;
            default -> -1;
        };
    }
}
