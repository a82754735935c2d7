package org.jumbophp.runtime.ext.pcntl;

import org.jumbophp.runtime.builtin.Constant;

/** The options of waiting, the owners of priorities, and the error numbers. */
@Constant
final class WaitConstants {
    static final int WNOHANG = 1;
    static final int WUNTRACED = 2;
    static final int WCONTINUED = 8;
    static final int PRIO_PGRP = 1;
    static final int PRIO_USER = 2;
    static final int PRIO_PROCESS = 0;
    static final int PCNTL_EINTR = 4;
    static final int PCNTL_ECHILD = 10;
    static final int PCNTL_EINVAL = 22;
    static final int PCNTL_EAGAIN = 11;
    static final int PCNTL_ESRCH = 3;
    static final int PCNTL_EACCES = 13;
    static final int PCNTL_EPERM = 1;
    static final int PCNTL_ENOMEM = 12;
    static final int PCNTL_E2BIG = 7;
    static final int PCNTL_EFAULT = 14;
    static final int PCNTL_EIO = 5;
    static final int PCNTL_EISDIR = 21;
    static final int PCNTL_ELIBBAD = 80;
    static final int PCNTL_ELOOP = 40;
    static final int PCNTL_EMFILE = 24;
    static final int PCNTL_ENAMETOOLONG = 36;
    static final int PCNTL_ENFILE = 23;
    static final int PCNTL_ENOENT = 2;
    static final int PCNTL_ENOEXEC = 8;
    static final int PCNTL_ENOTDIR = 20;
    static final int PCNTL_ETXTBSY = 26;
    static final int PCNTL_ENOSPC = 28;
    static final int PCNTL_EUSERS = 87;

    private WaitConstants() {}
}
