package org.jumbophp.compiler.syntax.ast;

/** Any part of the tree. */
public interface Node {
    /**
     * The line that Zend gives the node. A name or literal has the line on which its token starts. A function or class
     * has the line of its keyword. Any other node has the line of its first child, or the line that the lexer has
     * reached when it has none.
     */
    int line();
}
