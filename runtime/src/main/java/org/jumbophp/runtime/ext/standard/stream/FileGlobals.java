package org.jumbophp.runtime.ext.standard.stream;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** What a request keeps of streams and files. */
@Setting(name = "default_socket_timeout", value = "60")
@Setting(name = "user_agent")
@Setting(name = "from")
@Setting(name = "realpath_cache_size", value = "4096K", access = Setting.SYSTEM)
@Setting(name = "realpath_cache_ttl", value = "120", access = Setting.SYSTEM)
public final class FileGlobals {
    private static final RequestLocal<FileGlobals> CURRENT = new RequestLocal<>() {
        @Override
        protected FileGlobals create(Request request) {
            return new FileGlobals();
        }
    };

    public final StatusCache statusCache = new StatusCache();

    /** The class of each filter that the script has registered. */
    public final Map<String, String> userFilters = new LinkedHashMap<>();

    /** What the directory functions use when given none. */
    public final Reference lastDirectory = root();

    /** The header lines of the last HTTP response. */
    public @Nullable List<String> lastResponseHeaders;

    /** Why the last directory did not open. */
    public int lastErrno;

    /** Null until the script changes the built-in set. */
    @Nullable
    Map<String, StreamWrapper> wrappers;

    @Nullable
    StreamContext defaultContext;

    final @Nullable Stream[] standardStreams = new Stream[3];

    @Nullable
    PhpString requestBody;

    /** What a user's wrapper is opening, which it may not open again from inside. */
    @Nullable
    String userPath;

    boolean isInUserInclude;

    /** Whether functions that read look for a relative path in the running phar first. */
    public boolean prefersArchive;

    private FileGlobals() {}

    public static FileGlobals get() {
        return CURRENT.get();
    }

    private static Reference root() {
        return keep(new Reference(null));
    }

    /** Holds a value for the rest of the request. */
    public static <T> T keep(T value) {
        Request.current().executor.constants.keep(Counts.retain(value));
        return value;
    }

    @Setting(name = "auto_detect_line_endings", value = "0")
    static boolean onAutoDetectLineEndings(Request request, @Nullable String value) {
        if (CoreGlobals.isOn(value)) {
            Errors.deprecated("auto_detect_line_endings is deprecated");
        }
        return true;
    }
}
