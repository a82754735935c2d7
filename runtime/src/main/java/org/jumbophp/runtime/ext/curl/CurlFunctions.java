package org.jumbophp.runtime.ext.curl;

import java.net.http.HttpClient;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.NoNulBytes;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.UrlEncoding;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The functions for one handle, and the classes of files to upload. */
@Setting(name = "curl.cainfo", value = "", access = Setting.SYSTEM)
public final class CurlFunctions {
    private static final long POLL_MILLISECONDS = 20;
    private static final Map<Integer, String> INFO_KEYS = Map.ofEntries(
            Map.entry(CurlOptions.CURLINFO_EFFECTIVE_URL, "url"),
            Map.entry(CurlOptions.CURLINFO_CONTENT_TYPE, "content_type"),
            Map.entry(CurlOptions.CURLINFO_HTTP_CODE, "http_code"),
            Map.entry(CurlOptions.CURLINFO_HEADER_SIZE, "header_size"),
            Map.entry(CurlOptions.CURLINFO_REQUEST_SIZE, "request_size"),
            Map.entry(CurlOptions.CURLINFO_REDIRECT_COUNT, "redirect_count"),
            Map.entry(CurlOptions.CURLINFO_TOTAL_TIME, "total_time"),
            Map.entry(CurlOptions.CURLINFO_SIZE_UPLOAD, "size_upload"),
            Map.entry(CurlOptions.CURLINFO_SIZE_DOWNLOAD, "size_download"),
            Map.entry(CurlOptions.CURLINFO_CONTENT_LENGTH_DOWNLOAD, "download_content_length"),
            Map.entry(CurlOptions.CURLINFO_REDIRECT_URL, "redirect_url"),
            Map.entry(CurlOptions.CURLINFO_PRIMARY_PORT, "primary_port"),
            Map.entry(CurlOptions.CURLINFO_HTTP_VERSION, "http_version"),
            Map.entry(CurlOptions.CURLINFO_SCHEME, "scheme"),
            Map.entry(CurlOptions.CURLINFO_EFFECTIVE_METHOD, "effective_method"),
            Map.entry(CurlOptions.CURLINFO_HEADER_OUT, "request_header"));

    private CurlFunctions() {}

    @BuiltinClass(
            value = "CURLFile",
            modifiers = Modifiers.NOT_SERIALIZABLE,
            tentative = true,
            properties = {"public string $name = ''", "public string $mime = ''", "public string $postname = ''"})
    static final class DiskUpload {
        private DiskUpload() {}

        @Method("__construct")
        static void construct(
                @Self PhpObject self,
                @NoNulBytes PhpString filename,
                @Named("mime_type") @Default("null") @Nullable PhpString type,
                @Named("posted_filename") @Default("null") @Nullable PhpString name) {
            self.setDeclared("name", filename);
            setMimeType(self, Convert.toPhpString(type));
            setPostFilename(self, Convert.toPhpString(name));
        }

        @Method
        static PhpString getFilename(@Self PhpObject self) {
            return Convert.toPhpString(self.getDeclared("name"));
        }

        @Method
        static PhpString getMimeType(@Self PhpObject self) {
            return Convert.toPhpString(self.getDeclared("mime"));
        }

        @Method
        static PhpString getPostFilename(@Self PhpObject self) {
            return Convert.toPhpString(self.getDeclared("postname"));
        }

        @Method
        static void setMimeType(@Self PhpObject self, @Named("mime_type") PhpString type) {
            self.setDeclared("mime", type);
        }

        @Method
        static void setPostFilename(@Self PhpObject self, @Named("posted_filename") PhpString name) {
            self.setDeclared("postname", name);
        }
    }

    @BuiltinClass(
            value = "CURLStringFile",
            properties = {"public string $data", "public string $postname", "public string $mime"})
    static final class StringUpload {
        private StringUpload() {}

        @Method("__construct")
        static void construct(
                @Self PhpObject self,
                PhpString data,
                PhpString postname,
                @Default("\"application/octet-stream\"") PhpString mime) {
            self.setDeclared("data", data);
            self.setDeclared("postname", postname);
            self.setDeclared("mime", mime);
        }
    }

    @Builtin(value = "curl_file_create", returns = "CURLFile")
    static PhpObject createFile(
            @NoNulBytes PhpString filename,
            @Default("null") @Nullable PhpString mimeType,
            @Default("null") @Nullable PhpString postedFilename) {
        PhpObject file = Classes.builtin("CURLFile").instantiate();
        DiskUpload.construct(file, filename, mimeType, postedFilename);
        return file;
    }

    @Builtin(value = "curl_init", returns = "CurlHandle|false")
    static CurlHandle create(@Default("null") @Nullable @NoNulBytes PhpString url) {
        CurlHandle handle = (CurlHandle) Classes.builtin("CurlHandle").instantiate();
        handle.set(CurlOptions.CURLOPT_URL, url);
        return handle;
    }

    @Builtin(value = "curl_copy_handle", returns = "CurlHandle|false")
    static CurlHandle copy(CurlHandle handle) {
        CurlHandle copy = create(null);
        copy.copyNativeState(handle);
        return copy;
    }

    @Builtin(value = "curl_close", deprecated = "8.5, as it has no effect since PHP 8.0")
    static void close(CurlHandle handle) {}

    @Builtin("curl_reset")
    static void reset(CurlHandle handle) {
        handle.reset();
    }

    @Builtin("curl_setopt")
    static boolean setOption(CurlHandle handle, long option, @Nullable Object value) {
        return handle.set(option, value);
    }

    @Builtin("curl_setopt_array")
    static boolean setOptions(CurlHandle handle, PhpArray options) {
        for (int at = options.first(); at >= 0; at = options.next(at)) {
            if (options.nameAt(at) != null) {
                throw Errors.argumentError(2, "contains an invalid cURL option");
            } else if (!handle.set(options.numberAt(at), options.valueAt(at))) {
                return false;
            }
        }
        return true;
    }

    /** Waits briefly for a client's thread, so that limits of time are still noticed. */
    static boolean await(Semaphore signal) {
        Request.current().executor.interrupts.runPending();
        try {
            return signal.tryAcquire(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    @Builtin(value = "curl_exec", returns = "string|bool")
    static Object execute(CurlHandle handle) {
        Semaphore signal = new Semaphore(0);
        Transfer transfer = new Transfer(handle, signal);
        handle.transfer = transfer;
        try {
            for (transfer.advance(); !transfer.isDone; transfer.advance()) {
                await(signal);
            }
        } finally {
            transfer.stop();
        }
        return transfer.failure == null && handle.sink == CurlOptions.CURLOPT_RETURNTRANSFER
                ? transfer.content.snapshot()
                : (Object) (transfer.failure == null);
    }

    @Builtin("curl_errno")
    static long errorCode(CurlHandle handle) {
        return handle.transfer == null || handle.transfer.failure == null ? 0 : handle.transfer.failure.code;
    }

    @Builtin("curl_error")
    static String errorMessage(CurlHandle handle) {
        return handle.transfer == null || handle.transfer.failure == null
                ? ""
                : String.valueOf(handle.transfer.failure.getMessage());
    }

    @Builtin("curl_strerror")
    static @Nullable String describe(long errorCode) {
        return CurlFailure.describe(errorCode);
    }

    @Builtin("curl_getinfo")
    static @Nullable Object info(CurlHandle handle, @Default("null") @Nullable Long option) {
        Transfer transfer = handle.transfer != null ? handle.transfer : new Transfer(handle, new Semaphore(0));
        PhpArray info = Temporaries.hold(new PhpArray());
        info.put(
                "url",
                PhpString.of(transfer.uri == null ? handle.text(CurlOptions.CURLOPT_URL) : transfer.uri.toString()));
        info.put(
                "content_type",
                transfer.header("Content-Type").isEmpty() ? null : PhpString.of(transfer.header("Content-Type")));
        info.put("http_code", transfer.status());
        info.put("header_size", transfer.headerSize);
        info.put("request_size", (long) transfer.sentHeaders.length());
        info.put("redirect_count", transfer.redirects);
        info.put(
                "total_time",
                handle.transfer == null
                        ? 0.0
                        : ((transfer.isDone ? transfer.ended : System.nanoTime()) - transfer.started) / 1e9);
        info.put("size_upload", (double) transfer.payload.bytes().length());
        info.put("size_download", (double) transfer.downloaded);
        info.put(
                "download_content_length",
                transfer.header("Content-Length").isEmpty()
                        ? -1.0
                        : Convert.toDouble(PhpString.of(transfer.header("Content-Length"))));
        info.put(
                "upload_content_length",
                transfer.payload.bytes().isEmpty()
                        ? -1.0
                        : (double) transfer.payload.bytes().length());
        info.put("redirect_url", PhpString.of(transfer.location));
        // The client does not tell these.
        for (String time : List.of("namelookup", "connect", "pretransfer", "starttransfer", "redirect")) {
            info.put(time + "_time", 0.0);
        }
        info.put("primary_ip", PhpString.EMPTY);
        info.put("primary_port", transfer.uri == null ? 0L : Transfer.port(transfer.uri));
        info.put(
                "http_version",
                transfer.head == null ? 0L : transfer.head.version() == HttpClient.Version.HTTP_2 ? 3L : 2L);
        info.put(
                "scheme",
                PhpString.of(
                        transfer.uri == null ? "" : transfer.uri.getScheme().toUpperCase(Locale.ROOT)));
        info.put("effective_method", PhpString.of(transfer.method));
        if (handle.flag(CurlOptions.CURLINFO_HEADER_OUT)) {
            info.put("request_header", PhpString.of(transfer.sentHeaders));
        }
        return option == null
                ? info
                : Objects.requireNonNullElse(
                        option == CurlOptions.CURLINFO_PRIVATE
                                ? handle.get(CurlOptions.CURLOPT_PRIVATE)
                                : info.get(INFO_KEYS.getOrDefault(option.intValue(), "")),
                        false);
    }

    @Builtin(value = "curl_escape", returns = "string|false")
    static PhpString escape(CurlHandle handle, PhpString string) {
        return UrlEncoding.encodeRaw(string);
    }

    @Builtin(value = "curl_unescape", returns = "string|false")
    static PhpString unescape(CurlHandle handle, PhpString string) {
        return UrlEncoding.decodeRaw(string);
    }

    /** The version is that of the libcurl whose options and codes these functions follow. */
    @Builtin(value = "curl_version", returns = "array|false")
    static PhpArray version() {
        PhpArray version = new PhpArray();
        version.put("version_number", 0x07_58_01L);
        version.put("age", 10L);
        version.put("features", (long) (CurlCodes.CURL_VERSION_IPV6
                | CurlCodes.CURL_VERSION_SSL
                | CurlCodes.CURL_VERSION_LIBZ
                | CurlCodes.CURL_VERSION_HTTP2));
        version.put("ssl_version_number", 0L);
        version.put("version", PhpString.of("7.88.1"));
        version.put("host", PhpString.of("java"));
        version.put("ssl_version", PhpString.of("JSSE/" + Runtime.version().feature()));
        version.put("libz_version", PhpString.of("1.2"));
        version.put("protocols", PhpArray.of(PhpString.of("http"), PhpString.of("https")));
        return version;
    }
}
