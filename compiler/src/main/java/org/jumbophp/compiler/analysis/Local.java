package org.jumbophp.compiler.analysis;

/** What is known of one compiled variable. */
public final class Local {
    public final String name;
    /** Whether it is reached by name, and so lives in a symbol table. */
    public boolean inCell;

    /** Whether its source binds it to a reference, so that being one is no rare case. */
    public boolean isBound;

    /** Whether anything but the receiving of an argument may change it. */
    public boolean isWritten;

    /** Everything that it ever holds. UNDEFINED is included only if something may read it then. */
    public int type;
    /** What it may hold as the function returns. */
    public int typeAtReturn;

    public Representation representation = Representation.OBJECT;

    Local(String name) {
        this.name = name;
    }
}
