package org.jumbophp.runtime.ext.spl;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.engine.Builtins;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.ErrorHandlers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** RegexIterator. */
@BuiltinClass(
        value = "RegexIterator",
        parent = "FilterIterator",
        tentative = true,
        properties = "public ?string $replacement = null")
public class RegexIterator extends FilterIterators.Filter {
    @Constant
    static final int USE_KEY = 1;

    @Constant
    static final int INVERT_MATCH = 2;

    @Constant
    static final int MATCH = 0;

    @Constant
    static final int GET_MATCH = 1;

    @Constant
    static final int ALL_MATCHES = 2;

    @Constant
    static final int SPLIT = 3;

    @Constant
    static final int REPLACE = 4;

    private PhpString regex = PhpString.EMPTY;
    private long mode;
    private long flags;
    private long pregFlags;

    public RegexIterator(PhpClass phpClass) {
        super(phpClass);
    }

    @Method("__construct")
    void constructRegex(
            @Type("Iterator") PhpObject iterator,
            PhpString pattern,
            @Default("RegexIterator::MATCH") long mode,
            @Default("0") long flags,
            @Default("0") long pregFlags) {
        this.mode = checkMode(3, mode);
        this.flags = flags;
        this.pregFlags = pregFlags;
        regex = pattern;
        ErrorHandlers handlers = Request.current().executor.errorHandlers;
        String previous = handlers.warningsThrow;
        handlers.warningsThrow = "InvalidArgumentException";
        try {
            preg("preg_match", regex, PhpString.EMPTY);
        } finally {
            handlers.warningsThrow = previous;
        }
        wrap(iterator, "RegexIterator");
    }

    private static @Nullable Object preg(String function, @Nullable Object... arguments) {
        return new Callee(Builtins.function(function), null).call(arguments);
    }

    private static long checkMode(int argument, long mode) {
        if (mode < MATCH || mode > REPLACE) {
            throw Errors.argumentError(
                    argument,
                    "must be RegexIterator::MATCH, RegexIterator::GET_MATCH, RegexIterator::ALL_MATCHES, RegexIterator::SPLIT, or RegexIterator::REPLACE");
        }
        return mode;
    }

    @Method("accept")
    boolean acceptMatch() {
        boolean usesKey = (flags & USE_KEY) != 0;
        if (!hasElement() || (!usesKey && value instanceof PhpArray)) {
            return false;
        }
        return matches(Convert.toPhpString(usesKey ? key : value), usesKey) != ((flags & INVERT_MATCH) != 0);
    }

    private boolean matches(PhpString subject, boolean usesKey) {
        if (mode == MATCH) {
            return Convert.toBool(preg("preg_match", regex, subject));
        }
        Reference out = Temporaries.hold(Reference.to(null));
        if (mode == SPLIT) {
            replaceValue(preg("preg_split", regex, subject, -1L, pregFlags));
            return value instanceof PhpArray parts && parts.size() > 1;
        } else if (mode == REPLACE) {
            Object replaced =
                    preg("preg_replace", regex, Convert.toPhpString(getDeclared("replacement")), subject, -1L, out);
            if (usesKey) {
                Counts.release(key);
                key = replaced;
            } else {
                replaceValue(replaced);
            }
            return Convert.toBool(out.get());
        }
        Object count = preg(mode == GET_MATCH ? "preg_match" : "preg_match_all", regex, subject, out, pregFlags);
        replaceValue(out.get());
        return Convert.toBool(count);
    }

    private void replaceValue(@Nullable Object replacement) {
        Object old = value;
        value = Counts.retain(replacement);
        Counts.release(old);
    }

    @Method
    long getMode() {
        check();
        return mode;
    }

    @Method
    void setMode(long mode) {
        checkMode(1, mode);
        check();
        this.mode = mode;
    }

    @Method
    long getFlags() {
        check();
        return flags;
    }

    @Method
    void setFlags(long flags) {
        check();
        this.flags = flags;
    }

    @Method
    PhpString getRegex() {
        check();
        return regex;
    }

    @Method
    long getPregFlags() {
        check();
        return pregFlags;
    }

    @Method
    void setPregFlags(long pregFlags) {
        check();
        this.pregFlags = pregFlags;
    }

    /** RecursiveRegexIterator. */
    @BuiltinClass(
            value = "RecursiveRegexIterator",
            parent = "RegexIterator",
            interfaces = "RecursiveIterator",
            tentative = true)
    public static class Recursive extends RegexIterator {
        public Recursive(PhpClass phpClass) {
            super(phpClass);
        }

        @Method("__construct")
        void constructRecursive(
                @Type("RecursiveIterator") PhpObject iterator,
                PhpString pattern,
                @Default("RecursiveRegexIterator::MATCH") long mode,
                @Default("0") long flags,
                @Default("0") long pregFlags) {
            constructRegex(iterator, pattern, mode, flags, pregFlags);
        }

        @Method("accept")
        boolean acceptMatchOrArray() {
            return value instanceof PhpArray array ? !array.isEmpty() : acceptMatch();
        }

        @Method(returns = "bool")
        @Nullable
        Object hasChildren() {
            return askInner("haschildren");
        }

        @Method(returns = "RecursiveRegexIterator")
        PhpObject getChildren() {
            return createSibling(askInner("getchildren"), getRegex(), getMode(), getFlags(), getPregFlags());
        }
    }
}
