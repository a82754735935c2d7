package org.jumbophp.runtime.ext.standard.stream;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.ext.standard.BinaryText;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** {@code data:} URLs, as RFC 2397 has them. */
final class DataWrapper extends StreamWrapper {
    static final DataWrapper INSTANCE = new DataWrapper();

    private DataWrapper() {
        super("RFC2397", true);
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        String url = opening.path.substring(
                opening.path.startsWith("//", "data:".length()) ? "data://".length() : "data:".length());
        int comma = url.indexOf(',');
        if (comma < 0) {
            throw failure("rfc2397: no comma in URL");
        }
        String header = url.substring(0, comma);
        boolean base64 = header.endsWith(";base64");
        Map<String, String> parameters =
                parseHeader(base64 ? header.substring(0, header.length() - ";base64".length()) : header);
        PhpString encoded = PhpString.of(url.substring(comma + 1));
        PhpString data = base64 ? BinaryText.fromBase64(encoded, true) : UrlEncoding.decodeForm(encoded);
        if (data == null) {
            throw failure("rfc2397: unable to decode");
        }
        DataStream stream = new DataStream(parameters, base64);
        stream.preload(data);
        stream.mode = opening.mode;
        return stream;
    }

    private static Map<String, String> parseHeader(String header) throws OsException {
        Map<String, String> parameters = new LinkedHashMap<>();
        if (header.isEmpty()) {
            return parameters;
        }
        String[] parts = header.split(";", -1);
        if (parts[0].indexOf('/') < 0) {
            throw failure("rfc2397: illegal media type");
        }
        parameters.put("mediatype", parts[0]);
        for (int i = 1; i < parts.length; i++) {
            int equals = parts[i].indexOf('=');
            if (equals < 0) {
                throw failure("rfc2397: illegal parameter");
            }
            if (!parts[i].startsWith("mediatype=")) {
                parameters.put(parts[i].substring(0, equals), parts[i].substring(equals + 1));
            }
        }
        return parameters;
    }

    private static final class DataStream extends MemoryStream {
        private final Map<String, String> parameters;
        private final boolean base64;

        DataStream(Map<String, String> parameters, boolean base64) {
            super("rb", Long.MAX_VALUE);
            this.parameters = parameters;
            this.base64 = base64;
        }

        @Override
        public String kind() {
            return "RFC2397";
        }

        @Override
        protected int writeRaw(byte[] source, int offset, int length) {
            Errors.builtinNotice("Stream is not writable");
            return FAILED;
        }

        @Override
        public void describe(PhpArray metadata) {
            for (Map.Entry<String, String> parameter : parameters.entrySet()) {
                metadata.put(parameter.getKey(), PhpString.of(parameter.getValue()));
            }
            metadata.put("base64", base64);
        }
    }
}
