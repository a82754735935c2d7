package org.jumbophp.processor;

import javax.lang.model.element.Element;

/** A mistake in a declaration, which is reported at its element. */
final class InvalidBuiltin extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final transient Element element;

    InvalidBuiltin(Element element, String message) {
        super(message);
        this.element = element;
    }
}
