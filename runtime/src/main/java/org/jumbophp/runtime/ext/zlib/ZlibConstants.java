package org.jumbophp.runtime.ext.zlib;

import org.jumbophp.runtime.builtin.Constant;

/** The constants of the zlib extension. */
@Constant
final class ZlibConstants {
    static final int FORCE_GZIP = 31;
    static final int FORCE_DEFLATE = 15;
    static final int ZLIB_ENCODING_RAW = -15;
    static final int ZLIB_ENCODING_GZIP = 31;
    static final int ZLIB_ENCODING_DEFLATE = 15;
    static final int ZLIB_NO_FLUSH = 0;
    static final int ZLIB_PARTIAL_FLUSH = 1;
    static final int ZLIB_SYNC_FLUSH = 2;
    static final int ZLIB_FULL_FLUSH = 3;
    static final int ZLIB_BLOCK = 5;
    static final int ZLIB_FINISH = 4;
    static final int ZLIB_FILTERED = 1;
    static final int ZLIB_HUFFMAN_ONLY = 2;
    static final int ZLIB_RLE = 3;
    static final int ZLIB_FIXED = 4;
    static final int ZLIB_DEFAULT_STRATEGY = 0;
    static final String ZLIB_VERSION = "1.3.2";
    static final int ZLIB_VERNUM = 4896;
    static final int ZLIB_OK = 0;
    static final int ZLIB_STREAM_END = 1;
    static final int ZLIB_NEED_DICT = 2;
    static final int ZLIB_ERRNO = -1;
    static final int ZLIB_STREAM_ERROR = -2;
    static final int ZLIB_DATA_ERROR = -3;
    static final int ZLIB_MEM_ERROR = -4;
    static final int ZLIB_BUF_ERROR = -5;
    static final int ZLIB_VERSION_ERROR = -6;

    private ZlibConstants() {}
}
