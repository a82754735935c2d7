package org.jumbophp.runtime.ext.curl;

import java.security.SecureRandom;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The body of a request, and the type that it has unless the script names another. */
record Payload(PhpString bytes, String type) {
    static final Payload NONE = new Payload(PhpString.EMPTY, "");
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final long CHUNK = 65_536;

    static Payload of(CurlHandle handle) {
        Object fields = handle.get(CurlOptions.CURLOPT_POSTFIELDS);
        if (handle.method.equals("GET") || handle.method.equals("HEAD")) {
            return NONE;
        } else if (handle.method.equals("PUT") || fields == null) {
            return new Payload(read(handle), handle.method.equals("PUT") ? "" : FORM);
        }
        return fields instanceof PhpArray parts && !parts.isEmpty()
                ? multipart(parts)
                : new Payload(fields instanceof PhpArray ? PhpString.EMPTY : Convert.toPhpString(fields), FORM);
    }

    private static PhpString read(CurlHandle handle) {
        Object file = handle.get(CurlOptions.CURLOPT_INFILE);
        if (!(handle.get(CurlOptions.CURLOPT_READFUNCTION) instanceof Callee reader)) {
            return file instanceof Stream stream
                    ? stream.readAll(handle.number(CurlOptions.CURLOPT_INFILESIZE, -1))
                    : PhpString.EMPTY;
        }
        ByteBuilder all = new ByteBuilder();
        while (reader.call(handle, file, CHUNK) instanceof PhpString piece && !piece.isEmpty()) {
            all.append(piece);
        }
        return all.finish();
    }

    private static String quoted(String name) {
        return "\"" + name.replace("\"", "%22").replace("\r", "%0D").replace("\n", "%0A") + "\"";
    }

    private static Payload multipart(PhpArray parts) {
        String boundary = "-".repeat(24) + Long.toHexString(new SecureRandom().nextLong());
        ByteBuilder body = new ByteBuilder();
        for (int at = parts.first(); at >= 0; at = parts.next(at)) {
            body.append("--" + boundary + "\r\nContent-Disposition: form-data; name="
                    + quoted(parts.keyAt(at).toString()));
            if (parts.valueAt(at) instanceof PhpObject file
                    && (file.isInstanceOf("CURLFile") || file.isInstanceOf("CURLStringFile"))) {
                String path = file.isInstanceOf("CURLFile") ? Convert.toName(file.getDeclared("name")) : null;
                String name = Convert.toName(file.getDeclared("postname"));
                String type = Convert.toName(file.getDeclared("mime")).replaceAll("[\r\n]", "");
                PhpString data = path == null ? Convert.toPhpString(file.getDeclared("data")) : Streams.readAll(path);
                if (data == null) {
                    throw new CurlFailure(CurlCodes.CURLE_READ_ERROR);
                }
                body.append("; filename="
                        + quoted(name.isEmpty() && path != null ? path.substring(path.lastIndexOf('/') + 1) : name));
                body.append("\r\nContent-Type: " + (type.isEmpty() ? "application/octet-stream" : type) + "\r\n\r\n")
                        .append(data);
            } else {
                body.append("\r\n\r\n").append(Convert.toPhpString(parts.valueAt(at)));
            }
            body.append("\r\n");
        }
        return new Payload(
                body.append("--" + boundary + "--\r\n").finish(), "multipart/form-data; boundary=" + boundary);
    }
}
