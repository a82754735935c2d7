package org.jumbophp.runtime.ext.core;

import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.engine.Backtrace;
import org.jumbophp.runtime.engine.ErrorLevel;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Version;

/** The constants that describe PHP and its platform. */
@Constant
final class CoreConstants {
    static final int E_ERROR = ErrorLevel.ERROR;
    static final int E_WARNING = ErrorLevel.WARNING;
    static final int E_PARSE = ErrorLevel.PARSE;
    static final int E_NOTICE = ErrorLevel.NOTICE;
    static final int E_CORE_ERROR = ErrorLevel.CORE_ERROR;
    static final int E_CORE_WARNING = ErrorLevel.CORE_WARNING;
    static final int E_COMPILE_ERROR = ErrorLevel.COMPILE_ERROR;
    static final int E_COMPILE_WARNING = ErrorLevel.COMPILE_WARNING;
    static final int E_USER_ERROR = ErrorLevel.USER_ERROR;
    static final int E_USER_WARNING = ErrorLevel.USER_WARNING;
    static final int E_USER_NOTICE = ErrorLevel.USER_NOTICE;

    @Constant(deprecated = "8.4, the error level was removed")
    static final int E_STRICT = 2048;

    static final int E_RECOVERABLE_ERROR = ErrorLevel.RECOVERABLE_ERROR;
    static final int E_DEPRECATED = ErrorLevel.DEPRECATED;
    static final int E_USER_DEPRECATED = ErrorLevel.USER_DEPRECATED;
    static final int E_ALL = ErrorLevel.ALL;
    static final int DEBUG_BACKTRACE_PROVIDE_OBJECT = Backtrace.PROVIDE_OBJECT;
    static final int DEBUG_BACKTRACE_IGNORE_ARGS = Backtrace.IGNORE_ARGUMENTS;
    static final boolean ZEND_THREAD_SAFE = false;
    static final boolean ZEND_DEBUG_BUILD = false;
    static final String PHP_VERSION = Version.PHP;
    static final int PHP_MAJOR_VERSION = Version.MAJOR;
    static final int PHP_MINOR_VERSION = Version.MINOR;
    static final int PHP_RELEASE_VERSION = Version.RELEASE;
    static final String PHP_EXTRA_VERSION = "";
    static final int PHP_VERSION_ID = Version.MAJOR * 10_000 + Version.MINOR * 100 + Version.RELEASE;
    static final String PHP_BUILD_DATE = "Jan  1 2026 00:00:00";
    static final boolean PHP_ZTS = false;
    static final boolean PHP_DEBUG = false;
    static final String DEFAULT_INCLUDE_PATH = ".";
    static final String PEAR_INSTALL_DIR = "";
    static final String PEAR_EXTENSION_DIR = "";
    static final String PHP_EXTENSION_DIR = "";
    static final String PHP_PREFIX = "";
    static final String PHP_BINDIR = "";
    static final String PHP_SBINDIR = "";
    static final String PHP_MANDIR = "";
    static final String PHP_LIBDIR = "";
    static final String PHP_DATADIR = "";
    static final String PHP_SYSCONFDIR = "";
    static final String PHP_LOCALSTATEDIR = "";
    static final String PHP_CONFIG_FILE_PATH = "";
    static final String PHP_CONFIG_FILE_SCAN_DIR = "";
    static final String PHP_SHLIB_SUFFIX = "so";
    static final String PHP_EOL = "\n";
    static final int PHP_MAXPATHLEN = 4096;
    static final long PHP_INT_MAX = Long.MAX_VALUE;
    static final long PHP_INT_MIN = Long.MIN_VALUE;
    static final int PHP_INT_SIZE = Long.BYTES;
    static final int PHP_FD_SETSIZE = 1024;
    static final int PHP_FLOAT_DIG = 15;
    static final double PHP_FLOAT_EPSILON = 0x1p-52;
    static final double PHP_FLOAT_MAX = Double.MAX_VALUE;
    static final double PHP_FLOAT_MIN = Double.MIN_NORMAL;
    static final int UPLOAD_ERR_OK = 0;
    static final int UPLOAD_ERR_INI_SIZE = 1;
    static final int UPLOAD_ERR_FORM_SIZE = 2;
    static final int UPLOAD_ERR_PARTIAL = 3;
    static final int UPLOAD_ERR_NO_FILE = 4;
    static final int UPLOAD_ERR_NO_TMP_DIR = 6;
    static final int UPLOAD_ERR_CANT_WRITE = 7;
    static final int UPLOAD_ERR_EXTENSION = 8;

    private CoreConstants() {}

    // A jar may run elsewhere than it was built, so these are never folded.

    @Constant("PHP_OS")
    static String system(Request request) {
        String name = System.getProperty("os.name");
        return name.startsWith("Mac") ? "Darwin" : name;
    }

    @Constant("PHP_OS_FAMILY")
    static String systemFamily(Request request) {
        return system(request).endsWith("BSD") ? "BSD" : system(request);
    }

    @Constant("PHP_SAPI")
    static String sapi(Request request) {
        return request.sapi.name();
    }

    @Constant("PHP_BINARY")
    static String binary(Request request) {
        return request.sapi.binary();
    }
}
