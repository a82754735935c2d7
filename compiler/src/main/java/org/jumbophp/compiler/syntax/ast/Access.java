package org.jumbophp.compiler.syntax.ast;

import org.jspecify.annotations.Nullable;

/** Places that can be read and written. */
public sealed interface Access extends Expression {
    /** {@code $a}, whose name is a string literal, or {@code $$a}. */
    record Variable(int line, Expression name, Spelling spelling) implements Access {
        public Variable(int line, Expression name) {
            this(line, name, Spelling.PLAIN);
        }
    }

    /** {@code $a[1]}, or {@code $a[]}. */
    record Dimension(int line, Expression base, @Nullable Expression offset, Spelling spelling) implements Access {
        public Dimension(int line, Expression base, @Nullable Expression offset) {
            this(line, base, offset, Spelling.PLAIN);
        }
    }

    /** The deprecated ways to write a variable inside a string. */
    enum Spelling {
        PLAIN,
        /** <code>"${a}"</code> or <code>"${a[1]}"</code>; in the second, only the dimension is marked. */
        DOLLAR_BRACE,
        /** <code>"${expression}"</code>. */
        DOLLAR_BRACE_EXPRESSION
    }

    /** {@code $a->b} or {@code $a?->b}. */
    record Property(int line, Expression object, Expression name, boolean nullsafe) implements Access {}

    /** {@code A::$b}, whose name is the string literal {@code b}, or {@code A::$$b}, whose name is {@code $b}. */
    record StaticProperty(int line, Expression owner, Expression name, boolean parenthesized) implements Access {
        public StaticProperty(int line, Expression owner, Expression name) {
            this(line, owner, name, false);
        }

        @Override
        public Expression inParentheses() {
            return new StaticProperty(line, owner, name, true);
        }
    }
}
