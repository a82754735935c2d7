package org.jumbophp.runtime.ext.standard;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.value.ByteWords;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Tagged;

/** Splits strings into lists, and joins lists into strings. */
public final class StringSplitting {
    private static final RequestLocal<Tokens> TOKENS = new RequestLocal<>() {
        @Override
        protected Tokens create(Request request) {
            return new Tokens();
        }
    };

    /** Where {@code strtok} has got to. */
    private static final class Tokens {
        @Nullable
        PhpString string;

        int position;
    }

    private StringSplitting() {}

    @Builtin("explode")
    public static PhpArray explode(PhpString separator, PhpString string, @Default("PHP_INT_MAX") long limit) {
        if (separator.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        if (separator.length() == 1 && limit >= string.length() + 1L) {
            return splitAtByte(string, separator.byteAt(0));
        }
        PhpArray parts = new PhpArray();
        int start = 0;
        while (limit < 0 || parts.size() < limit - 1) {
            int found = ByteSearch.indexOf(string, separator, start);
            if (found < 0) {
                break;
            }
            parts.append(string.substring(start, found));
            start = found + separator.length();
        }
        parts.append(string.substring(start));
        for (long dropped = limit; dropped < 0 && !parts.isEmpty(); dropped++) {
            parts.pop();
        }
        return parts;
    }

    private static PhpArray splitAtByte(PhpString string, int separator) {
        byte[] bytes = string.bytes();
        int end = string.length();
        int separators = ByteWords.count(bytes, separator, 0, end);
        Object[] parts = new Object[PhpArray.checkedSize(separators + 1L)];
        int start = 0;
        int wordAt = -Long.BYTES;
        long marks = 0;
        for (int i = 0; i < separators; i++) {
            while (marks == 0) {
                wordAt += Long.BYTES;
                marks = ByteWords.markEqual(ByteWords.at(bytes, wordAt), separator);
            }
            int found = wordAt + ByteWords.firstMarked(marks);
            marks &= marks - 1;
            parts[i] = PhpString.copyOf(bytes, start, found);
            start = found + 1;
        }
        parts[separators] = string.substring(start);
        return PhpArray.wrap(parts, parts.length);
    }

    @Builtin({"implode", "join"})
    static PhpString implode(@Type("array|string") Object separator, @Default("null") @Nullable PhpArray array) {
        if (array != null && separator instanceof PhpString glue) {
            return join(glue, array);
        } else if (array == null && separator instanceof PhpArray pieces) {
            return join(PhpString.EMPTY, pieces);
        } else if (array != null) {
            throw Errors.argumentTypeError(1, "must be of type string, array given");
        }
        throw Errors.typeError(Errors.activeFunction() + "(): If argument #1 ($separator) is of type string, "
                + "argument #2 ($array) must be of type array, null given");
    }

    public static PhpString join(PhpString glue, PhpArray pieces) {
        if (pieces.size() == 1) {
            return Convert.toPhpString(pieces.valueAt(pieces.first()));
        }
        if (pieces.elementTag() == Tagged.LONG) {
            ByteBuilder out = new ByteBuilder();
            for (int i = 0; i < pieces.size(); i++) {
                (i == 0 ? out : out.append(glue)).appendNumber(pieces.unboxedElements()[i]);
            }
            return out.finish();
        }
        long length = (long) glue.length() * Math.max(pieces.size() - 1, 0);
        for (int at = pieces.first(); at >= 0; at = pieces.next(at)) {
            if (!(pieces.rawAt(at) instanceof PhpString piece)) {
                return joinConverting(glue, pieces);
            }
            length += piece.length();
        }
        byte[] joined = PhpString.allocate(length + Long.BYTES);
        int end = 0;
        for (int at = pieces.first(); at >= 0; at = pieces.next(at)) {
            end = ((PhpString) pieces.rawAt(at)).copyTo(joined, end);
            end = at == pieces.last() ? end : glue.copyTo(joined, end);
        }
        return PhpString.wrap(joined, end);
    }

    private static PhpString joinConverting(PhpString glue, PhpArray pieces) {
        ByteBuilder out = new ByteBuilder();
        for (int at = pieces.first(); at >= 0; at = pieces.next(at)) {
            Object piece = pieces.valueAt(at);
            if (piece instanceof Long integer) {
                out.appendNumber(integer);
            } else {
                out.append(Convert.toPhpString(piece));
            }
            if (at != pieces.last()) {
                out.append(glue);
            }
        }
        return out.finish();
    }

    @Builtin("str_split")
    static PhpArray split(PhpString string, @Default("1") long length) {
        if (length < 1) {
            throw Errors.argumentError(2, "must be greater than 0");
        }
        int size = (int) Math.min(length, Math.max(string.length(), 1));
        PhpArray parts = new PhpArray((string.length() + size - 1L) / size);
        for (long start = 0; start < string.length(); start += size) {
            parts.append(string.substring((int) start, (int) Math.min(start + size, string.length())));
        }
        return parts;
    }

    @Builtin("chunk_split")
    static PhpString chunkSplit(
            PhpString string, @Default("76") long length, @Default("'\\r\\n'") PhpString separator) {
        if (length < 1) {
            throw Errors.argumentError(2, "must be greater than 0");
        } else if (length > string.length()) {
            return string.concat(separator);
        }
        ByteBuilder out = new ByteBuilder(string.length() + (string.length() / length + 1) * separator.length());
        for (long start = 0; start < string.length(); start += length) {
            out.append(string, (int) start, (int) Math.min(start + length, string.length()));
            out.append(separator);
        }
        return out.finish();
    }

    @Builtin(value = "strtok", returns = "string|false")
    static @Nullable PhpString nextToken(
            Request request, PhpString string, @Default("null") @Nullable PhpString token) {
        Tokens tokens = TOKENS.get(request);
        if (token != null) {
            tokens.string = string;
            tokens.position = 0;
        } else if (tokens.string == null) {
            Errors.builtinWarning("Both arguments must be provided when starting tokenization");
            return null;
        }
        ByteSet separators = ByteSet.of(token != null ? token : string);
        int length = tokens.string.length();
        int start = StringSearch.skip(tokens.string, separators, true, tokens.position, length);
        int end = StringSearch.skip(tokens.string, separators, false, start, length);
        PhpString found = start == length ? null : tokens.string.substring(start, end);
        tokens.string = found == null && tokens.position < length ? null : tokens.string;
        tokens.position = Math.min(end + 1, length);
        return found;
    }

    @Builtin(value = "str_word_count", returns = "array|int")
    static Object words(PhpString string, @Default("0") long format, @Default("null") @Nullable PhpString characters) {
        if (format < 0 || format > 2) {
            throw Errors.argumentError(2, "must be a valid format value");
        }
        ByteSet extra = ByteSet.withRanges(characters == null || string.isEmpty() ? PhpString.EMPTY : characters);
        int first = Ascii.at(string, 0);
        int at = (first == '\'' || first == '-') && !extra.contains(first) ? 1 : 0;
        int end = string.length();
        end -= end > 0 && string.byteAt(end - 1) == '-' && !extra.contains('-') ? 1 : 0;
        PhpArray words = new PhpArray();
        long count = 0;
        for (; at < end; at++) {
            int start = at;
            while (at < end && isInWord(string.byteAt(at), extra)) {
                at++;
            }
            if (at > start && format != 0) {
                words.put(format == 1 ? count : start, string.substring(start, at));
            }
            count += at > start ? 1 : 0;
        }
        return format == 0 ? (Object) count : words;
    }

    private static boolean isInWord(int c, ByteSet extra) {
        return Ascii.isLetter(c) || c == '\'' || c == '-' || extra.contains(c);
    }
}
