package org.jumbophp.runtime.ext.pcntl;

import org.jumbophp.runtime.builtin.Constant;

/** The numbers of signals on Linux. */
@Constant
final class SignalConstants {
    static final int SIG_IGN = 1;
    static final int SIG_DFL = 0;
    static final int SIG_ERR = -1;
    static final int SIGHUP = 1;
    static final int SIGINT = 2;
    static final int SIGQUIT = 3;
    static final int SIGILL = 4;
    static final int SIGTRAP = 5;
    static final int SIGABRT = 6;
    static final int SIGIOT = 6;
    static final int SIGBUS = 7;
    static final int SIGFPE = 8;
    static final int SIGKILL = 9;
    static final int SIGUSR1 = 10;
    static final int SIGSEGV = 11;
    static final int SIGUSR2 = 12;
    static final int SIGPIPE = 13;
    static final int SIGALRM = 14;
    static final int SIGTERM = 15;
    static final int SIGSTKFLT = 16;
    static final int SIGCLD = 17;
    static final int SIGCHLD = 17;
    static final int SIGCONT = 18;
    static final int SIGSTOP = 19;
    static final int SIGTSTP = 20;
    static final int SIGTTIN = 21;
    static final int SIGTTOU = 22;
    static final int SIGURG = 23;
    static final int SIGXCPU = 24;
    static final int SIGXFSZ = 25;
    static final int SIGVTALRM = 26;
    static final int SIGPROF = 27;
    static final int SIGWINCH = 28;
    static final int SIGPOLL = 29;
    static final int SIGIO = 29;
    static final int SIGPWR = 30;
    static final int SIGSYS = 31;
    static final int SIGBABY = 31;
    static final int SIGRTMIN = 34;
    static final int SIGRTMAX = 64;
    static final int SIG_BLOCK = 0;
    static final int SIG_UNBLOCK = 1;
    static final int SIG_SETMASK = 2;

    private SignalConstants() {}
}
