package org.jumbophp.runtime.ext.standard;

import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.Request;

/** The hooks of the standard extension. */
@BuiltinExtension("standard")
public final class StandardExtension implements Extension {
    @Override
    public void requestShutdown(Request request) {
        ResponseHeaders.finish(request);
    }
}
