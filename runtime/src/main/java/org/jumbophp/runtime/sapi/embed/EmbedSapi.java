package org.jumbophp.runtime.sapi.embed;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Sapi;
import org.jumbophp.runtime.engine.SymbolTable;
import org.jumbophp.runtime.value.PhpArray;

/** A Java application as a request sees it. The log goes to {@code System.err}, and there is no input. */
record EmbedSapi(PhpEngine engine, OutputStream output) implements Sapi {
    @Override
    public String name() {
        return "embed";
    }

    @Override
    public OutputStream errorOutput() {
        return System.err;
    }

    @Override
    public InputStream input() {
        return InputStream.nullInputStream();
    }

    @Override
    public Map<String, String> environment() {
        return engine.process.environment();
    }

    @Override
    public String workingDirectory() {
        return engine.process.directory();
    }

    @Override
    public ClassLoader classLoader() {
        return engine.classLoader;
    }

    @Override
    public void populate(Request request) {
        PhpArray server = engine.environment.copy();
        long now = System.currentTimeMillis();
        server.put("REQUEST_TIME", now / 1000);
        server.put("REQUEST_TIME_FLOAT", now / 1000.0);
        SymbolTable globals = request.executor.globals;
        for (String name : List.of("_GET", "_POST", "_COOKIE", "_FILES")) {
            globals.variable(name).assign(PhpArray.EMPTY);
        }
        globals.variable("_SERVER").assign(server);
        globals.offer("_ENV", engine.environment);
        globals.offer("_REQUEST", PhpArray.EMPTY);
    }
}
