package org.jumbophp.runtime.ext.tokenizer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Registry;
import org.jumbophp.runtime.declaration.CompileFailure;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Inclusion;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceToken;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code token_get_all} and {@code token_name}. */
public final class TokenFunctions {
    static final int FIRST_NAMED = 256;

    private TokenFunctions() {}

    private static final class NameHolder {
        static final Map<Long, String> NAMES = new HashMap<>();

        static {
            for (String name : Builtins.names(Registry.CONSTANT, "tokenizer")) {
                if (name.startsWith("T_")) {
                    NAMES.put((Long) Builtins.constant(name), name);
                }
            }
        }
    }

    public static List<SourceToken> tokenize(PhpString code, long flags) {
        try {
            return Inclusion.compiler()
                    .tokenize(
                            code.toByteArray(),
                            Request.current().core.flag("short_open_tag"),
                            (flags & TokenIds.TOKEN_PARSE) != 0);
        } catch (CompileFailure failure) {
            throw Inclusion.raise(failure, "");
        }
    }

    static @Nullable String nameOf(long id) {
        return NameHolder.NAMES.get(id);
    }

    @Builtin("token_get_all")
    static PhpArray getAll(PhpString code, @Default("0") long flags) {
        List<SourceToken> tokens = tokenize(code, flags);
        PhpArray result = new PhpArray(tokens.size());
        for (SourceToken token : tokens) {
            PhpString text = code.substring(token.start(), token.end());
            result.append(token.id() < FIRST_NAMED ? text : PhpArray.of((long) token.id(), text, (long) token.line()));
        }
        return result;
    }

    @Builtin("token_name")
    static String tokenName(long id) {
        return NameHolder.NAMES.getOrDefault(id, "UNKNOWN");
    }
}
