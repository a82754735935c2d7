package org.jumbophp.runtime.ext.zip;

import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/** The constants of {@code ZipArchive}. */
abstract class ZipConstants extends PhpObject {
    @Constant
    static final int CREATE = 1;

    @Constant
    static final int EXCL = 2;

    @Constant
    static final int CHECKCONS = 4;

    @Constant
    static final int OVERWRITE = 8;

    @Constant
    static final int RDONLY = 16;

    @Constant
    static final int FL_NOCASE = 1;

    @Constant
    static final int FL_NODIR = 2;

    @Constant
    static final int FL_COMPRESSED = 4;

    @Constant
    static final int FL_UNCHANGED = 8;

    @Constant
    static final int FL_RECOMPRESS = 16;

    @Constant
    static final int FL_ENCRYPTED = 32;

    @Constant
    static final int FL_OVERWRITE = 8192;

    @Constant
    static final int FL_LOCAL = 256;

    @Constant
    static final int FL_CENTRAL = 512;

    @Constant
    static final int FL_ENC_GUESS = 0;

    @Constant
    static final int FL_ENC_RAW = 64;

    @Constant
    static final int FL_ENC_STRICT = 128;

    @Constant
    static final int FL_ENC_UTF_8 = 2048;

    @Constant
    static final int FL_ENC_CP437 = 4096;

    @Constant
    static final int FL_OPEN_FILE_NOW = 1073741824;

    @Constant
    static final int CM_DEFAULT = -1;

    @Constant
    static final int CM_STORE = 0;

    @Constant
    static final int CM_SHRINK = 1;

    @Constant
    static final int CM_REDUCE_1 = 2;

    @Constant
    static final int CM_REDUCE_2 = 3;

    @Constant
    static final int CM_REDUCE_3 = 4;

    @Constant
    static final int CM_REDUCE_4 = 5;

    @Constant
    static final int CM_IMPLODE = 6;

    @Constant
    static final int CM_DEFLATE = 8;

    @Constant
    static final int CM_DEFLATE64 = 9;

    @Constant
    static final int CM_PKWARE_IMPLODE = 10;

    @Constant
    static final int CM_BZIP2 = 12;

    @Constant
    static final int CM_LZMA = 14;

    @Constant
    static final int CM_LZMA2 = 33;

    @Constant
    static final int CM_ZSTD = 93;

    @Constant
    static final int CM_XZ = 95;

    @Constant
    static final int CM_TERSE = 18;

    @Constant
    static final int CM_LZ77 = 19;

    @Constant
    static final int CM_WAVPACK = 97;

    @Constant
    static final int CM_PPMD = 98;

    @Constant
    static final int ER_OK = 0;

    @Constant
    static final int ER_MULTIDISK = 1;

    @Constant
    static final int ER_RENAME = 2;

    @Constant
    static final int ER_CLOSE = 3;

    @Constant
    static final int ER_SEEK = 4;

    @Constant
    static final int ER_READ = 5;

    @Constant
    static final int ER_WRITE = 6;

    @Constant
    static final int ER_CRC = 7;

    @Constant
    static final int ER_ZIPCLOSED = 8;

    @Constant
    static final int ER_NOENT = 9;

    @Constant
    static final int ER_EXISTS = 10;

    @Constant
    static final int ER_OPEN = 11;

    @Constant
    static final int ER_TMPOPEN = 12;

    @Constant
    static final int ER_ZLIB = 13;

    @Constant
    static final int ER_MEMORY = 14;

    @Constant
    static final int ER_CHANGED = 15;

    @Constant
    static final int ER_COMPNOTSUPP = 16;

    @Constant
    static final int ER_EOF = 17;

    @Constant
    static final int ER_INVAL = 18;

    @Constant
    static final int ER_NOZIP = 19;

    @Constant
    static final int ER_INTERNAL = 20;

    @Constant
    static final int ER_INCONS = 21;

    @Constant
    static final int ER_REMOVE = 22;

    @Constant
    static final int ER_DELETED = 23;

    @Constant
    static final int ER_ENCRNOTSUPP = 24;

    @Constant
    static final int ER_RDONLY = 25;

    @Constant
    static final int ER_NOPASSWD = 26;

    @Constant
    static final int ER_WRONGPASSWD = 27;

    @Constant
    static final int ER_OPNOTSUPP = 28;

    @Constant
    static final int ER_INUSE = 29;

    @Constant
    static final int ER_TELL = 30;

    @Constant
    static final int ER_COMPRESSED_DATA = 31;

    @Constant
    static final int ER_CANCELLED = 32;

    @Constant
    static final int ER_DATA_LENGTH = 33;

    @Constant
    static final int ER_NOT_ALLOWED = 34;

    @Constant
    static final int ER_TRUNCATED_ZIP = 35;

    @Constant
    static final int AFL_RDONLY = 2;

    @Constant
    static final int AFL_IS_TORRENTZIP = 4;

    @Constant
    static final int AFL_WANT_TORRENTZIP = 8;

    @Constant
    static final int AFL_CREATE_OR_KEEP_FILE_FOR_EMPTY_ARCHIVE = 16;

    @Constant
    static final int OPSYS_DOS = 0;

    @Constant
    static final int OPSYS_AMIGA = 1;

    @Constant
    static final int OPSYS_OPENVMS = 2;

    @Constant
    static final int OPSYS_UNIX = 3;

    @Constant
    static final int OPSYS_VM_CMS = 4;

    @Constant
    static final int OPSYS_ATARI_ST = 5;

    @Constant
    static final int OPSYS_OS_2 = 6;

    @Constant
    static final int OPSYS_MACINTOSH = 7;

    @Constant
    static final int OPSYS_Z_SYSTEM = 8;

    @Constant
    static final int OPSYS_CPM = 9;

    @Constant
    static final int OPSYS_WINDOWS_NTFS = 10;

    @Constant
    static final int OPSYS_MVS = 11;

    @Constant
    static final int OPSYS_VSE = 12;

    @Constant
    static final int OPSYS_ACORN_RISC = 13;

    @Constant
    static final int OPSYS_VFAT = 14;

    @Constant
    static final int OPSYS_ALTERNATE_MVS = 15;

    @Constant
    static final int OPSYS_BEOS = 16;

    @Constant
    static final int OPSYS_TANDEM = 17;

    @Constant
    static final int OPSYS_OS_400 = 18;

    @Constant
    static final int OPSYS_OS_X = 19;

    @Constant
    static final int OPSYS_DEFAULT = 3;

    @Constant
    static final int EM_NONE = 0;

    @Constant
    static final int EM_TRAD_PKWARE = 1;

    @Constant
    static final int EM_AES_128 = 257;

    @Constant
    static final int EM_AES_192 = 258;

    @Constant
    static final int EM_AES_256 = 259;

    @Constant
    static final int EM_UNKNOWN = 65535;

    @Constant
    static final int LENGTH_TO_END = 0;

    @Constant
    static final int LENGTH_UNCHECKED = -2;

    ZipConstants(PhpClass phpClass) {
        super(phpClass);
    }
}
