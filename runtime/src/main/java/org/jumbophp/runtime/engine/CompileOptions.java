package org.jumbophp.runtime.engine;

/**
 * Everything besides the source that decides what a unit compiles to.
 *
 * @param assertions the value of {@code zend.assertions}
 * @param optimize false turns off every optional pass
 */
public record CompileOptions(Kind kind, boolean shortOpenTags, int assertions, boolean optimize) {
    /** How the source is reached. */
    public enum Kind {
        /** The script that a request starts with. */
        ENTRY,
        INCLUDED,
        EVAL
    }

    public static CompileOptions current(Request request, Kind kind) {
        CoreGlobals settings = request.core;
        return new CompileOptions(
                kind,
                settings.flag("short_open_tag"),
                (int) settings.number("zend.assertions"),
                settings.flag("jumbo.optimize"));
    }

    /** Avoids the record's own {@code equals}, whose first use is slow. */
    boolean sameAs(CompileOptions other) {
        return kind == other.kind
                && shortOpenTags == other.shortOpenTags
                && assertions == other.assertions
                && optimize == other.optimize;
    }
}
