package org.jumbophp.runtime.ext.fileinfo;

import org.jumbophp.runtime.builtin.Constant;

/** The flags of the fileinfo extension. */
@Constant
final class FileinfoConstants {
    static final int FILEINFO_NONE = 0;
    static final int FILEINFO_SYMLINK = 2;
    static final int FILEINFO_MIME = 1040;
    static final int FILEINFO_MIME_TYPE = 16;
    static final int FILEINFO_MIME_ENCODING = 1024;
    static final int FILEINFO_DEVICES = 8;
    static final int FILEINFO_CONTINUE = 32;
    static final int FILEINFO_PRESERVE_ATIME = 128;
    static final int FILEINFO_RAW = 256;
    static final int FILEINFO_APPLE = 2048;
    static final int FILEINFO_EXTENSION = 16777216;

    private FileinfoConstants() {}
}
