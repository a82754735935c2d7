package org.jumbophp.runtime.ext.tokenizer;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceToken;
import org.jumbophp.runtime.object.ObjectTemplate;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.TypeNames;

/** A token as an object. */
@BuiltinClass(
        value = "PhpToken",
        interfaces = "Stringable",
        properties = {"public int $id", "public string $text", "public int $line", "public int $pos"})
final class PhpToken {
    private PhpToken() {}

    private static Object read(PhpObject token, String property) {
        Object value = token.getDeclared(property);
        if (value == null) {
            throw Errors.error("Typed property PhpToken::$" + property + " must not be accessed before initialization");
        }
        return value;
    }

    private static boolean matches(PhpObject token, Object kind) {
        return kind.equals(read(token, kind instanceof Long ? "id" : "text"));
    }

    @Method
    static PhpArray tokenize(@Self PhpClass calledClass, PhpString code, @Default("0") long flags) {
        ObjectTemplate template = calledClass.template(Request.current());
        PhpArray result = new PhpArray();
        for (SourceToken token : TokenFunctions.tokenize(code, flags)) {
            PhpObject object = template.instantiate();
            construct(object, token.id(), code.substring(token.start(), token.end()), token.line(), token.start());
            result.append(object);
        }
        return result;
    }

    @Method(value = "__construct", modifiers = Modifiers.FINAL)
    static void construct(
            @Self PhpObject self, long id, PhpString text, @Default("-1") long line, @Default("-1") long pos) {
        self.setDeclared("id", id);
        self.setDeclared("text", text);
        self.setDeclared("line", line);
        self.setDeclared("pos", pos);
    }

    @Method
    static boolean is(@Self PhpObject self, @Type("") @Nullable Object kind) {
        if (kind instanceof Long || kind instanceof PhpString) {
            return matches(self, kind);
        }
        if (!(kind instanceof PhpArray kinds)) {
            throw Errors.argumentTypeError(
                    1, "must be of type string|int|array, " + TypeNames.ofValue(kind) + " given");
        }
        for (int at = kinds.first(); at >= 0; at = kinds.next(at)) {
            Object one = kinds.valueAt(at);
            if (!(one instanceof Long || one instanceof PhpString)) {
                throw Errors.argumentTypeError(
                        1, "must only have elements of type string|int, " + TypeNames.ofValue(one) + " given");
            } else if (matches(self, one)) {
                return true;
            }
        }
        return false;
    }

    @Method
    static boolean isIgnorable(@Self PhpObject self) {
        long id = (Long) read(self, "id");
        return id == TokenIds.T_WHITESPACE
                || id == TokenIds.T_COMMENT
                || id == TokenIds.T_DOC_COMMENT
                || id == TokenIds.T_OPEN_TAG;
    }

    @Method
    static @Nullable String getTokenName(@Self PhpObject self) {
        long id = (Long) read(self, "id");
        return id < TokenFunctions.FIRST_NAMED
                ? PhpString.ofByte((int) id & 0xff).toString()
                : TokenFunctions.nameOf(id);
    }

    @Method("__toString")
    static PhpString text(@Self PhpObject self) {
        return (PhpString) read(self, "text");
    }
}
