package org.jumbophp.runtime.ops;

/** What the code does next with a place that it fetches, which the error for a string offset names. */
public enum PlaceUse {
    ARRAY("Cannot use string offset as an array"),
    OBJECT("Cannot use string offset as an object"),
    REFERENCE("Cannot create references to/from string offsets"),
    INCREMENT("Cannot increment/decrement string offsets"),
    ASSIGNMENT("Cannot use assign-op operators with string offsets");

    final String stringOffsetError;

    PlaceUse(String stringOffsetError) {
        this.stringOffsetError = stringOffsetError;
    }
}
