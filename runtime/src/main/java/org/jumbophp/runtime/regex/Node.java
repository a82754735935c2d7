package org.jumbophp.runtime.regex;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed pattern. */
sealed interface Node {
    int UNBOUNDED = Integer.MAX_VALUE;

    /** How a repetition takes characters. */
    enum Greed {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    record Literal(int codePoint) implements Node {}

    record OneOf(CharacterSet set) implements Node {}

    record Sequence(List<Node> items) implements Node {}

    record Alternatives(List<Node> branches) implements Node {}

    record Capture(int group, Node body) implements Node {}

    record Atomic(Node body) implements Node {}

    record Look(boolean behind, boolean negative, boolean atomic, Node body, int offset) implements Node {}

    record Repeat(Node body, int min, int max, Greed greed) implements Node {}

    /** A group by number, or by a name that may belong to several. */
    record Target(int number, @Nullable String name, int offset) {}

    record BackReference(Target target, int options) implements Node {}

    record Call(Target target) implements Node {}

    /** The condition is a Look, an IsSet, an InCall, or a Simple that passes or fails. */
    record Conditional(Node condition, Node yes, Node no) implements Node {}

    record IsSet(Target target) implements Node {}

    /** With no target, any call will do. */
    record InCall(@Nullable Target target) implements Node {}

    /** What is a single instruction: an anchor, a verb, {@code \K}, {@code \X} or {@code \C}. */
    record Simple(int operation, int operand, @Nullable String name) implements Node {
        Simple(int operation, int operand) {
            this(operation, operand, null);
        }
    }
}
