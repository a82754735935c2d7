package org.jumbophp.runtime.ext.json;

/** Stops an encoder or a decoder with one of {@link JsonErrors}. */
final class JsonFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int code;

    JsonFailure(int code) {
        super(null, null, false, false);
        this.code = code;
    }
}
