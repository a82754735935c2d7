package org.jumbophp.runtime.ext.standard.process;

import org.jumbophp.runtime.builtin.Constant;

/** The constants of the system log. */
@Constant
final class LogConstants {
    static final int LOG_EMERG = 0;
    static final int LOG_ALERT = 1;
    static final int LOG_CRIT = 2;
    static final int LOG_ERR = 3;
    static final int LOG_WARNING = 4;
    static final int LOG_NOTICE = 5;
    static final int LOG_INFO = 6;
    static final int LOG_DEBUG = 7;
    static final int LOG_KERN = 0;
    static final int LOG_USER = 8;
    static final int LOG_MAIL = 16;
    static final int LOG_DAEMON = 24;
    static final int LOG_AUTH = 32;
    static final int LOG_SYSLOG = 40;
    static final int LOG_LPR = 48;
    static final int LOG_NEWS = 56;
    static final int LOG_UUCP = 64;
    static final int LOG_CRON = 72;
    static final int LOG_AUTHPRIV = 80;
    static final int LOG_LOCAL0 = 128;
    static final int LOG_LOCAL1 = 136;
    static final int LOG_LOCAL2 = 144;
    static final int LOG_LOCAL3 = 152;
    static final int LOG_LOCAL4 = 160;
    static final int LOG_LOCAL5 = 168;
    static final int LOG_LOCAL6 = 176;
    static final int LOG_LOCAL7 = 184;
    static final int LOG_PID = 1;
    static final int LOG_CONS = 2;
    static final int LOG_ODELAY = 4;
    static final int LOG_NDELAY = 8;
    static final int LOG_NOWAIT = 16;
    static final int LOG_PERROR = 32;

    private LogConstants() {}
}
