package org.jumbophp.runtime.engine;

import java.io.IOException;
import org.jumbophp.runtime.value.PhpString;

public final class Output {
    private final Request request;

    Output(Request request) { this.request = request; }
    public void write(String text) { write(PhpString.of(text)); }
    public void write(PhpString text) {
        try { request.sapi.output().write(text.bytes(), 0, text.length()); } catch (IOException e) { throw new Exit(false); }
    }
    public void endAll() {}
    public void flush() {
        try { request.sapi.output().flush(); } catch (IOException e) { throw new Exit(false); }
    }
}
