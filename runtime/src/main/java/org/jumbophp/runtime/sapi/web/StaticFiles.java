package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.util.List;
import org.eclipse.jetty.http.ByteRange;
import org.eclipse.jetty.http.DateGenerator;
import org.eclipse.jetty.http.HttpDateTime;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MimeTypes;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.FileSystem;
import org.jumbophp.runtime.os.OpenFile;
import org.jumbophp.runtime.os.OpenFlags;
import org.jumbophp.runtime.os.OsException;

/** Sends a file, with validators for caches, and in part if a range is asked for. */
final class StaticFiles {
    private static final int BUFFER_BYTES = 64 * 1024;

    private StaticFiles() {}

    static void send(Exchange exchange, FileSystem files, String path) throws IOException {
        if (!exchange.method().equals("GET") && !exchange.method().equals("HEAD")) {
            exchange.addHeader("Allow", "GET, HEAD");
            exchange.answer(HttpStatus.METHOD_NOT_ALLOWED_405);
            return;
        }
        OpenFile file;
        try {
            file = files.open(path, OpenFlags.READ_ONLY, 0);
        } catch (OsException unreadable) {
            exchange.answer(HttpStatus.FORBIDDEN_403);
            return;
        }
        try {
            send(exchange, file, path);
        } finally {
            file.close();
        }
    }

    private static void send(Exchange exchange, OpenFile file, String path) throws IOException {
        FileStatus status = file.status();
        long modified = status.get(FileStatus.Field.MTIME);
        String date = DateGenerator.formatDate(modified * 1000);
        String tag = '"' + Long.toHexString(modified) + "-" + Long.toHexString(status.size()) + '"';
        exchange.addHeader("ETag", tag);
        exchange.addHeader("Last-Modified", date);
        if (isCurrent(exchange, tag, modified)) {
            exchange.setStatus(HttpStatus.NOT_MODIFIED_304);
            exchange.write(new byte[0], 0, 0, true);
            return;
        }
        String wanted = exchange.header("Range");
        String condition = exchange.header("If-Range");
        ByteRange range = new ByteRange(0, status.size() - 1);
        if (wanted != null
                && wanted.startsWith("bytes=")
                && wanted.indexOf(',') < 0
                && (condition == null || condition.equals(tag) || condition.equals(date))) {
            List<ByteRange> ranges = ByteRange.parse(List.of(wanted), status.size());
            if (ranges.isEmpty()) {
                exchange.addHeader("Content-Range", ByteRange.toNonSatisfiableHeaderValue(status.size()));
                exchange.answer(HttpStatus.RANGE_NOT_SATISFIABLE_416);
                return;
            }
            range = ranges.get(0);
            exchange.setStatus(HttpStatus.PARTIAL_CONTENT_206);
            exchange.addHeader("Content-Range", range.toHeaderValue(status.size()));
        }
        String type = MimeTypes.DEFAULTS.getMimeByExtension(path);
        exchange.addHeader("Content-Type", type == null ? "application/octet-stream" : type);
        exchange.addHeader("X-Content-Type-Options", "nosniff");
        exchange.addHeader("Accept-Ranges", "bytes");
        exchange.addHeader("Content-Length", Long.toString(range.getLength()));
        file.seek(range.first(), OpenFile.SEEK_SET);
        copy(file, exchange.method().equals("HEAD") ? 0 : range.getLength(), exchange);
    }

    private static boolean isCurrent(Exchange exchange, String tag, long modified) {
        String tags = exchange.header("If-None-Match");
        String since = exchange.header("If-Modified-Since");
        return tags != null
                ? tags.equals("*") || tags.contains(tag)
                : since != null && HttpDateTime.parseToEpoch(since) >= modified * 1000;
    }

    private static void copy(OpenFile file, long length, Exchange exchange) throws IOException {
        byte[] buffer = new byte[(int) Math.min(BUFFER_BYTES, length)];
        long left = length;
        do {
            int count = left == 0 ? 0 : file.read(buffer, 0, (int) Math.min(buffer.length, left));
            left = count == 0 ? 0 : left - count;
            exchange.write(buffer, 0, count, left == 0);
        } while (left > 0);
    }
}
