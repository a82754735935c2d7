package org.jumbophp.runtime.ext.standard.stream;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.os.Descriptor;
import org.jumbophp.runtime.os.FileStatus;
import org.jumbophp.runtime.os.OsException;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** {@code php://}. */
final class PhpWrapper extends StreamWrapper {
    static final PhpWrapper INSTANCE = new PhpWrapper();

    private static final List<String> STANDARD_NAMES = List.of("stdin", "stdout", "stderr");
    private static final int MAX_DESCRIPTOR = 1 << 20;

    private PhpWrapper() {
        super("PHP", false);
    }

    /** The value of {@code STDIN}, {@code STDOUT} or {@code STDERR}. */
    static Stream standard(Request request, int number) {
        Stream[] streams = FileGlobals.get().standardStreams;
        if (streams[number] == null) {
            Stream stream =
                    new FileStream(new StandardFile(request.sapi, number), number == 0 ? "rb" : "wb", number + 1);
            stream.wrapper = INSTANCE;
            stream.uri = "php://" + STANDARD_NAMES.get(number);
            streams[number] = FileGlobals.keep(stream);
        }
        return streams[number];
    }

    @Override
    public Stream open(Opening opening) throws OsException {
        Request request = Request.current();
        String path = opening.path.substring("php://".length());
        String name = Names.lower(path);
        if (name.startsWith("filter/")) {
            return openFiltered(path.substring("filter".length()), opening);
        }
        boolean givesOutsideData = !name.equals("output") && !name.equals("stdout") && !name.equals("stderr");
        if (givesOutsideData && opening.has(Opening.FOR_INCLUDE) && !request.core.flag("allow_url_include")) {
            throw failure("operation failed");
        }
        if (name.startsWith("temp")) {
            return new MemoryStream(opening.mode, memoryLimit(name));
        } else if (name.equals("memory")) {
            return new MemoryStream(opening.mode, MemoryStream.NEVER_MOVES);
        } else if (name.equals("output")) {
            return new OutputWriter();
        } else if (name.equals("input")) {
            return openInput(request);
        } else if (name.startsWith("fd/")) {
            return openDescriptor(request, name.substring("fd/".length()), opening.mode);
        } else if (STANDARD_NAMES.contains(name)) {
            return new FileStream(new StandardFile(request.sapi, STANDARD_NAMES.indexOf(name)), opening.mode);
        }
        Errors.builtinWarning("Invalid php:// URL specified");
        throw failure("operation failed");
    }

    private static long memoryLimit(String name) {
        String prefix = "temp/maxmemory:";
        long limit = name.startsWith(prefix)
                ? Convert.toLong(PhpString.of(name.substring(prefix.length())))
                : MemoryStream.DEFAULT_LIMIT;
        if (limit < 0) {
            throw Errors.argumentError(2, "must be greater than or equal to 0");
        }
        return limit;
    }

    private static Stream openInput(Request request) {
        MemoryStream stream = new MemoryStream("rb", MemoryStream.NEVER_MOVES) {
            @Override
            public String kind() {
                return "Input";
            }

            @Override
            public @Nullable FileStatus status() {
                return null;
            }
        };
        stream.preload(request.sapi.requestBody());
        return stream;
    }

    private static Stream openDescriptor(Request request, String digits, String mode) throws OsException {
        if (!request.sapi.name().equals("cli")) {
            throw failure("operation failed");
        }
        if (!(NumericStrings.parse(PhpString.of(digits)) instanceof Long number)) {
            throw failure("php://fd/ stream must be specified in the form php://fd/<orig fd>");
        }
        if (number < 0 || number >= MAX_DESCRIPTOR) {
            throw failure("The file descriptors must be non-negative numbers smaller than " + MAX_DESCRIPTOR);
        }
        if (number < STANDARD_NAMES.size()) {
            return new FileStream(new StandardFile(request.sapi, number.intValue()), mode);
        }
        try {
            return new FileStream(new Descriptor(number.intValue()).duplicate(0), mode);
        } catch (OsException missing) {
            throw failure("Error duping file descriptor " + number + "; possibly it doesn't exist: [" + missing.errno
                    + "]: " + missing.getMessage());
        }
    }

    private static Stream openFiltered(String specification, Opening opening) throws OsException {
        int resource = specification.indexOf("/resource=");
        if (resource < 0) {
            throw Errors.error("No URL resource specified");
        }
        String inner = specification.substring(resource + "/resource=".length());
        Stream stream = Streams.openWith(inner, opening.mode, opening.options, opening.context);
        if (stream == null) {
            throw failure("operation failed");
        }
        boolean reads = Filters.readsIn(opening.mode);
        boolean writes = Filters.writesIn(opening.mode);
        for (String part : specification.substring(0, resource).split("/", -1)) {
            String list = percentDecoded(part);
            if (Names.lower(list).startsWith("read=")) {
                addFilters(stream, list.substring("read=".length()), true, false);
            } else if (Names.lower(list).startsWith("write=")) {
                addFilters(stream, list.substring("write=".length()), false, true);
            } else {
                addFilters(stream, list, reads, writes);
            }
        }
        return stream;
    }

    private static String percentDecoded(String text) {
        return UrlEncoding.decodeForm(PhpString.of(text)).toString();
    }

    private static void addFilters(Stream stream, String names, boolean reads, boolean writes) {
        for (String encoded : names.split("\\|", -1)) {
            String name = percentDecoded(encoded);
            if (reads && !name.isEmpty()) {
                addFilter(stream.readFilters, name);
            }
            if (writes && !name.isEmpty()) {
                addFilter(stream.writeFilters, name);
            }
        }
    }

    private static void addFilter(FilterChain chain, String name) {
        StreamFilter filter = Filters.create(name, Reference.UNDEFINED);
        if (filter == null) {
            Errors.builtinWarning("Unable to create filter (" + name + ")");
        } else {
            chain.append(filter);
        }
    }

    private static final class OutputWriter extends Stream {
        OutputWriter() {
            super("wb");
        }

        @Override
        public String kind() {
            return "Output";
        }

        @Override
        protected int readRaw(byte[] target, int offset, int length) {
            ended = true;
            return FAILED;
        }

        @Override
        protected int writeRaw(byte[] source, int offset, int length) {
            Request.current().output.write(PhpString.copyOf(source, offset, offset + length));
            return length;
        }
    }
}
