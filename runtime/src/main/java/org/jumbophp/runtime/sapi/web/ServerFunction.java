package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Code;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.ResponseHeaders;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;

/** The functions that exist only under a web server, which programs test for to learn where they run. */
public final class ServerFunction extends Code {
    private static final String FINISH = "fastcgi_finish_request";
    private static final List<String> NAMES = List.of("getallheaders", "apache_request_headers", FINISH);
    private static final List<PhpFunction> ALL =
            NAMES.stream().map(ServerFunction::of).toList();

    private ServerFunction(FunctionDeclaration declaration) {
        super(declaration);
    }

    private static PhpFunction of(String name) {
        TypeDeclaration type = TypeDeclaration.of(name.equals(FINISH) ? TypeDeclaration.BOOL : TypeDeclaration.ARRAY);
        return PhpFunction.of(
                new ServerFunction(new FunctionDeclaration(
                        Origin.extension("standard"),
                        0,
                        -1,
                        name,
                        0,
                        List.of(),
                        0,
                        type,
                        List.of(),
                        List.of(),
                        null,
                        0,
                        0)),
                null);
    }

    public static boolean exists(String lowercaseName) {
        return NAMES.contains(lowercaseName);
    }

    static void declareAll(Request request) {
        for (PhpFunction function : ALL) {
            request.compiler.functions.add(function.name, function);
        }
    }

    @Override
    public Object call0(Frame caller, @Nullable Object self) {
        WebSapi sapi = (WebSapi) caller.request.sapi;
        if (declaration.name().equals(FINISH)) {
            return finish(caller.request, sapi);
        }
        PhpArray headers = new PhpArray();
        for (Exchange.Header header : sapi.exchange.headers()) {
            ServerVariables.addHeader(headers, header.name(), header.value());
        }
        return Counts.retain(headers);
    }

    private static boolean finish(Request request, WebSapi sapi) {
        if (!ResponseHeaders.of(request).isSent()) {
            // Otherwise the connection's next request would wait for this script to end.
            sapi.exchange.addHeader("Connection", "close");
        }
        request.output.endAll();
        ResponseHeaders.finish(request);
        try {
            sapi.response.close();
            return true;
        } catch (IOException gone) {
            return false;
        }
    }
}
