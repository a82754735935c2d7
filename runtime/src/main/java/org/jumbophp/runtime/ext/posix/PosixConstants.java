package org.jumbophp.runtime.ext.posix;

import org.jumbophp.runtime.builtin.Constant;

/** The constants of the posix extension. */
@Constant
final class PosixConstants {
    static final int POSIX_F_OK = 0;
    static final int POSIX_X_OK = 1;
    static final int POSIX_W_OK = 2;
    static final int POSIX_R_OK = 4;
    static final int POSIX_S_IFREG = 32768;
    static final int POSIX_S_IFCHR = 8192;
    static final int POSIX_S_IFBLK = 24576;
    static final int POSIX_S_IFIFO = 4096;
    static final int POSIX_S_IFSOCK = 49152;
    static final int POSIX_RLIMIT_AS = 9;
    static final int POSIX_RLIMIT_CORE = 4;
    static final int POSIX_RLIMIT_CPU = 0;
    static final int POSIX_RLIMIT_DATA = 2;
    static final int POSIX_RLIMIT_FSIZE = 1;
    static final int POSIX_RLIMIT_LOCKS = 10;
    static final int POSIX_RLIMIT_MEMLOCK = 8;
    static final int POSIX_RLIMIT_MSGQUEUE = 12;
    static final int POSIX_RLIMIT_NICE = 13;
    static final int POSIX_RLIMIT_NOFILE = 7;
    static final int POSIX_RLIMIT_NPROC = 6;
    static final int POSIX_RLIMIT_RSS = 5;
    static final int POSIX_RLIMIT_RTPRIO = 14;
    static final int POSIX_RLIMIT_RTTIME = 15;
    static final int POSIX_RLIMIT_SIGPENDING = 11;
    static final int POSIX_RLIMIT_STACK = 3;
    static final int POSIX_RLIMIT_INFINITY = -1;
    static final int POSIX_SC_ARG_MAX = 0;
    static final int POSIX_SC_CHILD_MAX = 1;
    static final int POSIX_SC_CLK_TCK = 2;
    static final int POSIX_SC_PAGESIZE = 30;
    static final int POSIX_SC_NPROCESSORS_CONF = 83;
    static final int POSIX_SC_NPROCESSORS_ONLN = 84;
    static final int POSIX_PC_LINK_MAX = 0;
    static final int POSIX_PC_MAX_CANON = 1;
    static final int POSIX_PC_MAX_INPUT = 2;
    static final int POSIX_PC_NAME_MAX = 3;
    static final int POSIX_PC_PATH_MAX = 4;
    static final int POSIX_PC_PIPE_BUF = 5;
    static final int POSIX_PC_CHOWN_RESTRICTED = 6;
    static final int POSIX_PC_NO_TRUNC = 7;
    static final int POSIX_PC_ALLOC_SIZE_MIN = 18;
    static final int POSIX_PC_SYMLINK_MAX = 19;
    static final int POSIX_SC_OPEN_MAX = 4;

    private PosixConstants() {}
}
