package org.jumbophp.compiler.syntax.ast;

import java.util.List;

/** A whole file or {@code eval} string. The end line is where the lexer stopped. */
public record Script(List<Statement> statements, int endLine) {}
