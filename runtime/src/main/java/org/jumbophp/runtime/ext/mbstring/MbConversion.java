package org.jumbophp.runtime.ext.mbstring;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.OutputBuffer;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.pcre.Matching;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Counted;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.Utf8;

/** The functions that convert, check and detect encodings. */
public final class MbConversion {
    private MbConversion() {}

    private static @Nullable Encoding source(List<PhpString> texts, List<Encoding> candidates, String failure) {
        Encoding source = candidates.size() == 1
                ? candidates.get(0)
                : Detection.guess(texts, candidates, MbState.CURRENT.get().detectsStrictly());
        if (source == null) {
            Errors.builtinWarning(failure);
        }
        return source;
    }

    @Builtin(value = "mb_convert_encoding", returns = "array|string|false")
    static Object convert(
            @Type("array|string") Object string,
            String toEncoding,
            @Type("array|string|null") @Default("null") @Nullable Object fromEncoding) {
        Encoding target = Encodings.of(toEncoding, 2);
        List<Encoding> sources = fromEncoding == null
                ? List.of(MbState.CURRENT.get().internal())
                : Encodings.requireList(fromEncoding, 3);
        return Objects.requireNonNullElse(convertValue(string, target, sources, new ArrayList<>()), false);
    }

    private static @Nullable Object convertValue(
            Object value, Encoding target, List<Encoding> sources, List<Object> open) {
        if (value instanceof PhpString text) {
            Encoding source = source(List.of(text), sources, "Unable to detect character encoding");
            return source == null ? null : target.convertFrom(source, text);
        } else if (value instanceof PhpObject || value instanceof PhpResource) {
            Errors.builtinWarning("Object is not supported");
            return null;
        } else if (open.contains(value)) {
            Errors.builtinWarning("Cannot convert recursively referenced values");
            return PhpArray.EMPTY;
        }
        if (!(value instanceof PhpArray array)) {
            return value;
        }
        open.add(array);
        PhpArray converted = Temporaries.hold(new PhpArray(array.size()));
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            Object key = convertValue(array.keyAt(at), target, sources, open);
            Object element = array.valueAt(at);
            Object result = key == null || element == null ? null : convertValue(element, target, sources, open);
            if (key != null && (result != null || element == null) && !converted.containsKey(key)) {
                converted.put(key, result);
            }
        }
        open.remove(open.size() - 1);
        return converted;
    }

    @Builtin(value = "mb_convert_variables", returns = "string|false")
    static @Nullable String convertVariables(
            String toEncoding,
            @Type("array|string") Object fromEncoding,
            @Named("var") @Type("mixed") Reference first,
            @Type("mixed") Reference... vars) {
        Encoding target = Encodings.of(toEncoding, 1);
        List<Encoding> sources = Encodings.requireList(fromEncoding, 2);
        List<Reference> variables = new ArrayList<>(List.of(vars));
        variables.add(0, first);
        List<PhpString> texts = new ArrayList<>();
        for (Reference variable : variables) {
            if (!collect(variable.get(), texts, new ArrayList<>())) {
                Errors.builtinWarning("Cannot handle recursive references");
                return null;
            }
        }
        Encoding source = source(texts, sources, "Unable to detect encoding");
        if (source == null) {
            return null;
        }
        Set<Object> done = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Reference variable : variables) {
            variable.set(rewrite(variable.get(), source, target, done));
        }
        return source.name;
    }

    private static boolean collect(@Nullable Object value, List<PhpString> texts, List<Object> open) {
        if (value instanceof PhpString text) {
            return texts.add(text);
        } else if (!(value instanceof PhpArray || value instanceof PhpObject) || open.contains(value)) {
            return !open.contains(value);
        }
        open.add(value);
        PhpArray members = value instanceof PhpObject object
                ? Temporaries.hold(object.properties(PhpObject.Purpose.ARRAY_CAST))
                : (PhpArray) value;
        for (int at = members.first(); at >= 0; at = members.next(at)) {
            if (!collect(members.valueAt(at), texts, open)) {
                return false;
            }
        }
        return open.remove(value);
    }

    private static @Nullable Object rewrite(
            @Nullable Object value, Encoding source, Encoding target, Set<Object> done) {
        if (value instanceof PhpString text) {
            return target.convertFrom(source, text);
        } else if (value instanceof PhpArray array) {
            return rewriteAll(Temporaries.hold(array.copy()), source, target, done);
        } else if (value instanceof PhpObject object && !object.phpClass.isEnum() && done.add(object)) {
            for (int slot = 0; slot < object.phpClass.slots.size(); slot++) {
                Object held = Reference.unwrap(object.slot(slot));
                if (held instanceof PhpString || (held != null && !(object.slot(slot) instanceof Reference))) {
                    Counts.release(object.exchangeSlot(slot, Counts.retain(rewrite(held, source, target, done))));
                } else if (held != null) {
                    ((Reference) object.slot(slot)).set(rewrite(held, source, target, done));
                }
            }
            if (!object.dynamicProperties().isEmpty()) {
                rewriteAll(object.writableDynamicProperties(), source, target, done);
            }
        }
        return value;
    }

    private static PhpArray rewriteAll(PhpArray array, Encoding source, Encoding target, Set<Object> done) {
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            array.setAt(at, rewrite(array.valueAt(at), source, target, done));
        }
        return array;
    }

    @Builtin(value = "mb_detect_encoding", returns = "string|false")
    static @Nullable String detect(
            PhpString string,
            @Type("array|string|null") @Default("null") @Nullable Object encodings,
            @Default("false") boolean strict) {
        MbState state = MbState.CURRENT.get();
        Encoding found = Detection.guess(
                List.of(string),
                encodings == null ? state.detectOrder() : Encodings.requireList(encodings, 2),
                strict || state.detectsStrictly());
        return found == null ? null : found.name;
    }

    @Builtin("mb_check_encoding")
    static boolean check(
            @Type("array|string|null") @Default("null") @Nullable Object value,
            @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 2);
        if (value == null) {
            Errors.builtinDeprecated("Calling mb_check_encoding() without argument is deprecated");
            return MbState.CURRENT.get().illegalCharacters == 0;
        }
        return value instanceof PhpString text ? chosen.isValid(text) : isValid(value, chosen, new ArrayList<>());
    }

    private static boolean isValid(@Nullable Object value, Encoding encoding, List<Object> open) {
        if (!(value instanceof PhpArray array)) {
            return value instanceof PhpString text ? encoding.isValid(text) : !(value instanceof Counted);
        } else if (open.contains(array)) {
            Errors.builtinWarning("Cannot not check circular references");
            return false;
        }
        open.add(array);
        for (int at = array.first(); at >= 0; at = array.next(at)) {
            if (!isValid(array.keyAt(at), encoding, open) || !isValid(array.valueAt(at), encoding, open)) {
                return false;
            }
        }
        return open.remove(array);
    }

    @Builtin("mb_scrub")
    static PhpString scrub(PhpString string, @Default("null") @Nullable String encoding) {
        Encoding chosen = Encodings.of(encoding, 2);
        return chosen.convertFrom(chosen, string);
    }

    private static Encoding stateless(@Nullable String name) {
        Encoding encoding = Encodings.of(name, 2);
        if (encoding.isStateful()) {
            throw Errors.valueError(
                    Errors.activeFunction() + "() does not support the \"" + encoding.name + "\" encoding");
        }
        return encoding;
    }

    @Builtin(value = "mb_ord", returns = "int|false")
    static @Nullable Long codeOf(PhpString string, @Default("null") @Nullable String encoding) {
        if (string.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
        int c = stateless(encoding)
                .decode(string.substring(0, Math.min(string.length(), 8)))
                .peek(0);
        return c == CodePoints.BAD ? null : Integer.toUnsignedLong(c);
    }

    @Builtin(value = "mb_chr", returns = "string|false")
    static @Nullable PhpString characterOf(long codepoint, @Default("null") @Nullable String encoding) {
        Encoding chosen = stateless(encoding);
        ByteBuilder output = new ByteBuilder(4);
        Encoding.Writer writer = chosen.writer(output);
        boolean exists = chosen == Encodings.UTF_8
                ? Utf8.isScalar(codepoint)
                : codepoint >= 0 && codepoint <= Character.MAX_CODE_POINT;
        if (!exists || !writer.write((int) codepoint)) {
            return null;
        }
        writer.finish();
        return output.finish();
    }

    @Builtin("mb_parse_str")
    static boolean parseQuery(Request request, PhpString string, Reference result) {
        MbState state = MbState.CURRENT.get(request);
        PhpArray fields =
                Temporaries.hold(QueryParser.parse(request, string, request.core.string("arg_separator.input")));
        List<PhpString> texts = new ArrayList<>();
        collect(fields, texts, new ArrayList<>());
        Encoding source = string.isEmpty() || state.inputs().isEmpty()
                ? null
                : source(texts, state.inputs(), "Unable to detect encoding");
        state.detectedInput = source;
        result.set(
                source == null ? fields : convertValue(fields, state.internal(), List.of(source), new ArrayList<>()));
        return !string.isEmpty();
    }

    @Builtin("mb_output_handler")
    static PhpString handleOutput(Request request, PhpString string, long status) {
        MbState state = MbState.CURRENT.get(request);
        Encoding target = state.output();
        if (target != null && (status & OutputBuffer.START) != 0) {
            String declared = ContentType.declared(request);
            PhpString wanted = PhpString.of("\1" + request.core.string("mbstring.http_output_conv_mimetypes") + "\1i");
            state.convertsOutput = declared == null
                    || Long.valueOf(1).equals(Matching.match(request, wanted, PhpString.of(declared), null, 0, 0));
            if (state.convertsOutput && !target.mimeName.isEmpty()) {
                ContentType.announce(request, target.mimeName);
            }
        }
        return target != null && state.convertsOutput ? target.convertFrom(state.internal(), string) : string;
    }
}
