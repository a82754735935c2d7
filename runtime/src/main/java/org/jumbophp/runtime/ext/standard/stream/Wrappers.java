package org.jumbophp.runtime.ext.standard.stream;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.CoreGlobals;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.SourceFiles;
import org.jumbophp.runtime.ext.phar.PharWrapper;
import org.jumbophp.runtime.ext.standard.net.HttpWrapper;
import org.jumbophp.runtime.ext.zip.ZipWrapper;
import org.jumbophp.runtime.ext.zlib.GzipWrapper;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** Finds the wrapper of a path, and lets scripts add and remove wrappers. */
public final class Wrappers {
    private static final List<String> BUILT_IN =
            List.of("https", "compress.zlib", "php", "file", "glob", "data", "http", "phar", "zip");
    private static final String READERS =
            " file_get_contents file readfile opendir is_file is_dir is_link file_exists is_readable stat lstat filesize filemtime ";

    /** A wrapper, and the path as that wrapper wants it. */
    public record Target(StreamWrapper wrapper, String path) {
        public boolean isPlain() {
            return wrapper instanceof PlainWrapper;
        }
    }

    private Wrappers() {}

    private static StreamWrapper builtIn(String scheme) {
        return switch (scheme) {
            case "php" -> PhpWrapper.INSTANCE;
            case "glob" -> GlobWrapper.INSTANCE;
            case "data" -> DataWrapper.INSTANCE;
            case "phar" -> PharWrapper.INSTANCE;
            case "zip" -> ZipWrapper.INSTANCE;
            case "compress.zlib" -> GzipWrapper.INSTANCE;
            case "http", "https" -> HttpWrapper.INSTANCE;
            default -> PlainWrapper.INSTANCE;
        };
    }

    private static @Nullable StreamWrapper find(String scheme) {
        Map<String, StreamWrapper> changed = FileGlobals.get().wrappers;
        if (changed != null) {
            return changed.get(scheme);
        }
        return BUILT_IN.contains(scheme) ? builtIn(scheme) : null;
    }

    private static Map<String, StreamWrapper> editable() {
        FileGlobals globals = FileGlobals.get();
        if (globals.wrappers == null) {
            globals.wrappers = new LinkedHashMap<>();
            for (String scheme : BUILT_IN) {
                globals.wrappers.put(scheme, builtIn(scheme));
            }
        }
        return globals.wrappers;
    }

    private static void set(Request request, String scheme, @Nullable StreamWrapper wrapper) {
        editable().remove(scheme);
        if (wrapper != null) {
            editable().put(scheme, wrapper);
        }
        request.executor.interceptsFiles = !(find("file") instanceof PlainWrapper);
    }

    /** Null when the path's wrapper is switched off. The options are those of {@link Opening}. */
    public static @Nullable Target locate(String path, int options) {
        if ((options & Opening.IGNORE_URL) != 0) {
            return new Target(PlainWrapper.INSTANCE, path);
        }
        String scheme = SourceFiles.schemeOf(path);
        StreamWrapper wrapper = scheme == null ? null : find(scheme);
        if (scheme != null && wrapper == null) {
            wrapper = find(Names.lower(scheme));
            if (wrapper == null) {
                Errors.builtinWarning(
                        "Unable to find the wrapper \"" + scheme.substring(0, Math.min(31, scheme.length()))
                                + "\" - did you forget to enable it when you configured PHP?");
            }
        }
        if (wrapper == null) {
            String archived = FileGlobals.get().prefersArchive && READERS.contains(" " + Errors.activeFunction() + " ")
                    ? PharWrapper.findRelative(path)
                    : null;
            return archived != null ? new Target(PharWrapper.INSTANCE, archived) : locateFile(path, options);
        }
        if (scheme.equalsIgnoreCase("file")) {
            return locateFileUrl(path, options);
        }
        return !wrapper.isRemote || allowsRemote(scheme, options) ? new Target(wrapper, path) : null;
    }

    private static @Nullable Target locateFile(String path, int options) {
        StreamWrapper wrapper = find("file");
        if (wrapper == null) {
            report(options, "file:// wrapper is disabled in the server configuration");
            return null;
        }
        return new Target(wrapper, path);
    }

    private static @Nullable Target locateFileUrl(String url, int options) {
        int start = url.regionMatches(true, 0, "file://localhost/", 0, "file://localhost/".length())
                ? "file://localhost".length()
                : "file://".length();
        if (start < url.length() && url.charAt(start) != '/') {
            report(options, "Remote host file access not supported, " + url);
            return null;
        }
        while (start < url.length() && url.charAt(start) == '/') {
            start++;
        }
        return locateFile(url.substring(start - 1), options);
    }

    private static boolean allowsRemote(String scheme, int options) {
        CoreGlobals settings = Request.current().core;
        boolean including = (options & Opening.FOR_INCLUDE) != 0 || FileGlobals.get().isInUserInclude;
        String setting = including && settings.flag("allow_url_fopen") ? "allow_url_include" : "allow_url_fopen";
        if (!settings.flag(setting)) {
            report(options, scheme + ":// wrapper is disabled in the server configuration by " + setting + "=0");
        }
        return settings.flag(setting);
    }

    private static void report(int options, String message) {
        if ((options & Opening.REPORT_ERRORS) != 0) {
            Errors.builtinWarning(message);
        }
    }

    @Builtin("stream_get_wrappers")
    static PhpArray schemes() {
        PhpArray schemes = new PhpArray();
        for (String scheme : editable().keySet()) {
            schemes.append(PhpString.of(scheme));
        }
        return schemes;
    }

    @Builtin({"stream_wrapper_register", "stream_register_wrapper"})
    static boolean register(
            Request request, String protocol, @Named("class") String className, @Default("0") long flags) {
        PhpClass phpClass = Classes.find(className);
        if (phpClass == null) {
            throw Errors.argumentTypeError(2, "must be a valid class name, " + className + " given");
        }
        request.objects.skipResourceIds(1);
        if (find(protocol) != null) {
            Errors.builtinWarning("Protocol " + protocol + ":// is already defined.");
            return false;
        }
        if (SourceFiles.schemeEnd(protocol, 0) < protocol.length()) {
            Errors.builtinWarning("Invalid protocol scheme specified. Unable to register wrapper class "
                    + phpClass.displayName() + " to " + protocol + "://");
            return false;
        }
        set(request, protocol, new UserWrapper(phpClass, (flags & StreamConstants.STREAM_IS_URL) != 0));
        return true;
    }

    @Builtin("stream_wrapper_unregister")
    static boolean unregister(Request request, String protocol) {
        if (find(protocol) == null) {
            Errors.builtinWarning("Unable to unregister protocol " + protocol + "://");
            return false;
        }
        set(request, protocol, null);
        return true;
    }

    @Builtin("stream_wrapper_restore")
    static boolean restore(Request request, String protocol) {
        if (!BUILT_IN.contains(protocol)) {
            Errors.builtinWarning(protocol + ":// never existed, nothing to restore");
            return false;
        }
        if (builtIn(protocol).equals(find(protocol))) {
            Errors.builtinNotice(protocol + ":// was never changed, nothing to restore");
        } else {
            set(request, protocol, builtIn(protocol));
        }
        return true;
    }
}
