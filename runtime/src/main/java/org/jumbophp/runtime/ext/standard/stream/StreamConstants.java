package org.jumbophp.runtime.ext.standard.stream;

import org.jumbophp.runtime.builtin.Constant;

/** The constants of streams in general. */
@Constant
public final class StreamConstants {
    public static final int SEEK_SET = 0;
    public static final int SEEK_CUR = 1;
    public static final int SEEK_END = 2;
    public static final int LOCK_SH = 1;
    public static final int LOCK_EX = 2;
    public static final int LOCK_UN = 3;
    public static final int LOCK_NB = 4;
    public static final int STREAM_NOTIFY_CONNECT = 2;
    public static final int STREAM_NOTIFY_AUTH_REQUIRED = 3;
    public static final int STREAM_NOTIFY_AUTH_RESULT = 10;
    public static final int STREAM_NOTIFY_MIME_TYPE_IS = 4;
    public static final int STREAM_NOTIFY_FILE_SIZE_IS = 5;
    public static final int STREAM_NOTIFY_REDIRECTED = 6;
    public static final int STREAM_NOTIFY_PROGRESS = 7;
    public static final int STREAM_NOTIFY_FAILURE = 9;
    public static final int STREAM_NOTIFY_COMPLETED = 8;
    public static final int STREAM_NOTIFY_RESOLVE = 1;
    public static final int STREAM_NOTIFY_SEVERITY_INFO = 0;
    public static final int STREAM_NOTIFY_SEVERITY_WARN = 1;
    public static final int STREAM_NOTIFY_SEVERITY_ERR = 2;
    public static final int STREAM_USE_PATH = 1;
    public static final int STREAM_IGNORE_URL = 2;
    public static final int STREAM_REPORT_ERRORS = 8;
    public static final int STREAM_MUST_SEEK = 16;
    public static final int STREAM_URL_STAT_LINK = 1;
    public static final int STREAM_URL_STAT_QUIET = 2;
    public static final int STREAM_MKDIR_RECURSIVE = 1;
    public static final int STREAM_IS_URL = 1;
    public static final int STREAM_OPTION_BLOCKING = 1;
    public static final int STREAM_OPTION_READ_TIMEOUT = 4;
    public static final int STREAM_OPTION_READ_BUFFER = 2;
    public static final int STREAM_OPTION_WRITE_BUFFER = 3;
    public static final int STREAM_BUFFER_NONE = 0;
    public static final int STREAM_BUFFER_LINE = 1;
    public static final int STREAM_BUFFER_FULL = 2;
    public static final int STREAM_CAST_AS_STREAM = 0;
    public static final int STREAM_CAST_FOR_SELECT = 3;
    public static final int STREAM_META_TOUCH = 1;
    public static final int STREAM_META_OWNER = 3;
    public static final int STREAM_META_OWNER_NAME = 2;
    public static final int STREAM_META_GROUP = 5;
    public static final int STREAM_META_GROUP_NAME = 4;
    public static final int STREAM_META_ACCESS = 6;

    private StreamConstants() {}
}
