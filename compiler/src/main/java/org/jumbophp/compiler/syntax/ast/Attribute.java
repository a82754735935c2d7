package org.jumbophp.compiler.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attribute, with its arguments. */
public record Attribute(int line, Name name, Call.@Nullable Arguments arguments) implements Node {
    /** The attributes inside one {@code #[...]}. */
    public record Group(List<Attribute> attributes) {}
}
