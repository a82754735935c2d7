package org.jumbophp.runtime.sapi.web;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartCompliance;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.session.UploadProgress;
import org.jumbophp.runtime.ext.standard.QueryParser;
import org.jumbophp.runtime.ext.standard.file.Uploads;
import org.jumbophp.runtime.memory.ByteBuilder;
import org.jumbophp.runtime.os.BytePaths;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Reads a {@code multipart/form-data} body into {@code $_POST} and {@code $_FILES}, with each file going straight to disk. */
final class MultipartForm implements MultiPart.Parser.Listener {
    private static final int OK = 0;
    private static final int OVER_SETTING = 1;
    private static final int OVER_FORM_LIMIT = 2;
    private static final int PARTIAL = 3;
    private static final int NO_FILE = 4;
    private static final int NO_FOLDER = 6;
    private static final int CANNOT_WRITE = 7;
    private static final int CANCELLED = 8;
    private static final Pattern PARAMETER =
            Pattern.compile(";\\s*([\\w*-]+)\\s*=\\s*(?:\"((?:[^\"\\\\]++|\\\\.)*+)\"|([^;\\s]*))");

    private final Request request;
    private final PhpArray fields;
    private final PhpArray files;
    private final UploadProgress progress;
    private final Set<String> warnings = new LinkedHashSet<>();
    private final ByteBuilder value = new ByteBuilder();
    private long partCount;
    private long fieldCount;
    private long fileCount;
    private long formLimit;
    private boolean failed;

    private @Nullable String name;
    private @Nullable String filename;
    private String type = "";
    private @Nullable Path path;
    private @Nullable FileChannel channel;
    private long size;
    private int error;

    MultipartForm(Request request, PhpArray fields, PhpArray files, long declaredLength) {
        progress = new UploadProgress(request, declaredLength);
        this.request = request;
        this.fields = fields;
        this.files = files;
    }

    /** False when the body is longer than the limit. */
    boolean read(String contentType, InputStream body, long limit, Consumer<String> problems) throws IOException {
        String boundary;
        try {
            boundary = MultiPart.extractBoundary(contentType);
        } catch (IllegalArgumentException unclosedQuote) {
            problems.accept("Invalid boundary in multipart/form-data POST data");
            return true;
        }
        if (boundary == null || boundary.isEmpty()) {
            problems.accept("Missing boundary in multipart/form-data POST data");
            return true;
        }
        MultiPart.Parser parser = new MultiPart.Parser(boundary, MultiPartCompliance.RFC7578, this);
        parser.setMaxParts(-1);
        parser.setPartHeadersMaxLength(8192);
        byte[] buffer = new byte[16 * 1024];
        long total = 0;
        try {
            for (int count = body.read(buffer); count >= 0 && !failed; count = body.read(buffer)) {
                total += count;
                if (total > limit) {
                    return false;
                }
                progress.onBody(total);
                parser.parse(Content.Chunk.from(ByteBuffer.wrap(buffer, 0, count), false));
            }
            parser.parse(Content.Chunk.EOF);
            if (channel != null) {
                error = PARTIAL;
                onPartEnd();
            }
        } finally {
            closeFile();
            progress.onEnd();
        }
        warnings.forEach(problems);
        return true;
    }

    @Override
    public void onPartBegin() {
        long configured = request.core.number("max_multipart_body_parts");
        long limit = configured >= 0
                ? configured
                : request.core.number("max_input_vars") + request.core.number("max_file_uploads");
        if (++partCount > limit) {
            warnings.add("Multipart body parts limit exceeded " + limit
                    + ". To increase the limit change max_multipart_body_parts in php.ini.");
            failed = true;
        }
        name = null;
        filename = null;
        type = "";
        size = 0;
        error = OK;
    }

    @Override
    public void onPartHeader(String header, String text) {
        String bytes = PhpString.ofUtf8(text).toString();
        if (header.equalsIgnoreCase("Content-Type")) {
            type = bytes.split(";", 2)[0];
        } else if (header.equalsIgnoreCase("Content-Disposition")) {
            Matcher parameter = PARAMETER.matcher(bytes);
            while (parameter.find()) {
                String given = parameter.group(2) == null
                        ? parameter.group(3)
                        : parameter.group(2).replaceAll("\\\\([\\\\\"])", "$1");
                name = parameter.group(1).equalsIgnoreCase("name") ? given : name;
                filename = parameter.group(1).equalsIgnoreCase("filename") ? given : filename;
            }
        }
    }

    @Override
    public void onPartHeaders() {
        name = failed ? null : name;
        if (name == null || filename == null) {
            return;
        }
        if (!request.core.flag("file_uploads")) {
            name = null;
        } else if (filename.isEmpty()) {
            error = NO_FILE;
        } else if (++fileCount > request.core.number("max_file_uploads")) {
            warnings.add("Maximum number of allowable file uploads has been exceeded");
            name = null;
        } else {
            try {
                path = Uploads.create(request);
                channel = FileChannel.open(path, StandardOpenOption.WRITE);
            } catch (IOException unwritable) {
                warnings.add("File upload error - unable to create a temporary file");
                error = NO_FOLDER;
            }
        }
        if (name != null) {
            progress.onFileStart(name, filename);
        }
    }

    @Override
    public void onPartContent(Content.Chunk chunk) {
        ByteBuffer bytes = chunk.getByteBuffer();
        if (name != null && filename == null) {
            value.append(PhpString.wrap(BufferUtil.toArray(bytes)));
        } else if (channel != null && error == OK) {
            size += bytes.remaining();
            progress.onFileData(size);
            long limit = request.core.number("upload_max_filesize");
            error = limit > 0 && size > limit
                    ? OVER_SETTING
                    : formLimit > 0 && size > formLimit ? OVER_FORM_LIMIT : progress.isCancelled() ? CANCELLED : OK;
            try {
                while (error == OK && bytes.hasRemaining()) {
                    channel.write(bytes);
                }
            } catch (IOException full) {
                error = CANNOT_WRITE;
            }
        }
    }

    @Override
    public void onPartEnd() {
        closeFile();
        long limit = request.core.number("max_input_vars");
        PhpString text = value.finish();
        if (name == null) {
            return;
        } else if (filename != null) {
            progress.onFileEnd(error == OK ? BytePaths.fromPath(path) : null, error);
            describeFile();
        } else if (++fieldCount > limit) {
            warnings.add(
                    "Input variables exceeded " + limit + ". To increase the limit change max_input_vars in php.ini.");
        } else {
            formLimit = name.equalsIgnoreCase("MAX_FILE_SIZE") ? Convert.toLong(text) : formLimit;
            QueryParser.register(request, fields, name, text, true);
            progress.onField(name, text);
        }
    }

    @Override
    public void onFailure(Throwable failure) {
        failed = true;
    }

    private void closeFile() {
        try {
            if (channel != null) {
                channel.close();
            }
        } catch (IOException full) {
            error = CANNOT_WRITE;
        }
        channel = null;
    }

    private void describeFile() {
        describe(
                "name",
                PhpString.of(filename.substring(Math.max(filename.lastIndexOf('/'), filename.lastIndexOf('\\')) + 1)));
        describe("full_path", PhpString.of(filename));
        describe("type", PhpString.of(error == OK ? type : ""));
        describe("tmp_name", PhpString.of(error == OK ? BytePaths.fromPath(path) : ""));
        describe("error", (long) error);
        describe("size", error == OK ? size : 0L);
    }

    /** The facts of {@code photos[a]} go in {@code photos[size][a]} and its like. */
    private void describe(String fact, Object detail) {
        int bracket = name.indexOf('[') < 0 ? name.length() : name.indexOf('[');
        QueryParser.register(
                request, files, name.substring(0, bracket) + "[" + fact + "]" + name.substring(bracket), detail, true);
    }
}
