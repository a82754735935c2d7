package org.jumbophp.runtime.ext.pdo;

import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;

/** The constants of the class PDO. */
public abstract class PdoConstants extends PhpObject {
    @Constant
    public static final int PARAM_NULL = 0;

    @Constant
    public static final int PARAM_BOOL = 5;

    @Constant
    public static final int PARAM_INT = 1;

    @Constant
    public static final int PARAM_STR = 2;

    @Constant
    public static final int PARAM_LOB = 3;

    @Constant
    public static final int PARAM_STMT = 4;

    @Constant
    public static final long PARAM_INPUT_OUTPUT = 2147483648L;

    @Constant
    public static final int PARAM_STR_NATL = 1073741824;

    @Constant
    public static final int PARAM_STR_CHAR = 536870912;

    @Constant
    public static final int PARAM_EVT_ALLOC = 0;

    @Constant
    public static final int PARAM_EVT_FREE = 1;

    @Constant
    public static final int PARAM_EVT_EXEC_PRE = 2;

    @Constant
    public static final int PARAM_EVT_EXEC_POST = 3;

    @Constant
    public static final int PARAM_EVT_FETCH_PRE = 4;

    @Constant
    public static final int PARAM_EVT_FETCH_POST = 5;

    @Constant
    public static final int PARAM_EVT_NORMALIZE = 6;

    @Constant
    public static final int FETCH_DEFAULT = 0;

    @Constant
    public static final int FETCH_LAZY = 1;

    @Constant
    public static final int FETCH_ASSOC = 2;

    @Constant
    public static final int FETCH_NUM = 3;

    @Constant
    public static final int FETCH_BOTH = 4;

    @Constant
    public static final int FETCH_OBJ = 5;

    @Constant
    public static final int FETCH_BOUND = 6;

    @Constant
    public static final int FETCH_COLUMN = 7;

    @Constant
    public static final int FETCH_CLASS = 8;

    @Constant
    public static final int FETCH_INTO = 9;

    @Constant
    public static final int FETCH_FUNC = 10;

    @Constant
    public static final int FETCH_GROUP = 32;

    @Constant
    public static final int FETCH_UNIQUE = 64;

    @Constant
    public static final int FETCH_KEY_PAIR = 12;

    @Constant
    public static final int FETCH_CLASSTYPE = 128;

    @Constant
    public static final int FETCH_SERIALIZE = 512;

    @Constant
    public static final int FETCH_PROPS_LATE = 256;

    @Constant
    public static final int FETCH_NAMED = 11;

    @Constant
    public static final int ATTR_AUTOCOMMIT = 0;

    @Constant
    public static final int ATTR_PREFETCH = 1;

    @Constant
    public static final int ATTR_TIMEOUT = 2;

    @Constant
    public static final int ATTR_ERRMODE = 3;

    @Constant
    public static final int ATTR_SERVER_VERSION = 4;

    @Constant
    public static final int ATTR_CLIENT_VERSION = 5;

    @Constant
    public static final int ATTR_SERVER_INFO = 6;

    @Constant
    public static final int ATTR_CONNECTION_STATUS = 7;

    @Constant
    public static final int ATTR_CASE = 8;

    @Constant
    public static final int ATTR_CURSOR_NAME = 9;

    @Constant
    public static final int ATTR_CURSOR = 10;

    @Constant
    public static final int ATTR_ORACLE_NULLS = 11;

    @Constant
    public static final int ATTR_PERSISTENT = 12;

    @Constant
    public static final int ATTR_STATEMENT_CLASS = 13;

    @Constant
    public static final int ATTR_FETCH_TABLE_NAMES = 14;

    @Constant
    public static final int ATTR_FETCH_CATALOG_NAMES = 15;

    @Constant
    public static final int ATTR_DRIVER_NAME = 16;

    @Constant
    public static final int ATTR_STRINGIFY_FETCHES = 17;

    @Constant
    public static final int ATTR_MAX_COLUMN_LEN = 18;

    @Constant
    public static final int ATTR_EMULATE_PREPARES = 20;

    @Constant
    public static final int ATTR_DEFAULT_FETCH_MODE = 19;

    @Constant
    public static final int ATTR_DEFAULT_STR_PARAM = 21;

    @Constant
    public static final int ERRMODE_SILENT = 0;

    @Constant
    public static final int ERRMODE_WARNING = 1;

    @Constant
    public static final int ERRMODE_EXCEPTION = 2;

    @Constant
    public static final int CASE_NATURAL = 0;

    @Constant
    public static final int CASE_LOWER = 2;

    @Constant
    public static final int CASE_UPPER = 1;

    @Constant
    public static final int NULL_NATURAL = 0;

    @Constant
    public static final int NULL_EMPTY_STRING = 1;

    @Constant
    public static final int NULL_TO_STRING = 2;

    @Constant
    public static final String ERR_NONE = "00000";

    @Constant
    public static final int FETCH_ORI_NEXT = 0;

    @Constant
    public static final int FETCH_ORI_PRIOR = 1;

    @Constant
    public static final int FETCH_ORI_FIRST = 2;

    @Constant
    public static final int FETCH_ORI_LAST = 3;

    @Constant
    public static final int FETCH_ORI_ABS = 4;

    @Constant
    public static final int FETCH_ORI_REL = 5;

    @Constant
    public static final int CURSOR_FWDONLY = 0;

    @Constant
    public static final int CURSOR_SCROLL = 1;

    @Constant(deprecated = "8.5, use Pdo\\Pgsql::ATTR_DISABLE_PREPARES instead")
    public static final int PGSQL_ATTR_DISABLE_PREPARES = 1000;

    @Constant(deprecated = "8.5")
    public static final int PGSQL_TRANSACTION_IDLE = 0;

    @Constant(deprecated = "8.5")
    public static final int PGSQL_TRANSACTION_ACTIVE = 1;

    @Constant(deprecated = "8.5")
    public static final int PGSQL_TRANSACTION_INTRANS = 2;

    @Constant(deprecated = "8.5")
    public static final int PGSQL_TRANSACTION_INERROR = 3;

    @Constant(deprecated = "8.5")
    public static final int PGSQL_TRANSACTION_UNKNOWN = 4;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::DETERMINISTIC instead")
    public static final int SQLITE_DETERMINISTIC = 2048;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::ATTR_OPEN_FLAGS instead")
    public static final int SQLITE_ATTR_OPEN_FLAGS = 1000;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::OPEN_READONLY instead")
    public static final int SQLITE_OPEN_READONLY = 1;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::OPEN_READWRITE instead")
    public static final int SQLITE_OPEN_READWRITE = 2;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::OPEN_CREATE instead")
    public static final int SQLITE_OPEN_CREATE = 4;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::ATTR_READONLY_STATEMENT instead")
    public static final int SQLITE_ATTR_READONLY_STATEMENT = 1001;

    @Constant(deprecated = "8.5, use Pdo\\Sqlite::ATTR_EXTENDED_RESULT_CODES instead")
    public static final int SQLITE_ATTR_EXTENDED_RESULT_CODES = 1002;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_USE_BUFFERED_QUERY instead")
    public static final int MYSQL_ATTR_USE_BUFFERED_QUERY = 1000;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_LOCAL_INFILE instead")
    public static final int MYSQL_ATTR_LOCAL_INFILE = 1001;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_INIT_COMMAND instead")
    public static final int MYSQL_ATTR_INIT_COMMAND = 1002;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_COMPRESS instead")
    public static final int MYSQL_ATTR_COMPRESS = 1003;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_DIRECT_QUERY instead")
    public static final int MYSQL_ATTR_DIRECT_QUERY = 1004;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_FOUND_ROWS instead")
    public static final int MYSQL_ATTR_FOUND_ROWS = 1005;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_IGNORE_SPACE instead")
    public static final int MYSQL_ATTR_IGNORE_SPACE = 1006;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_KEY instead")
    public static final int MYSQL_ATTR_SSL_KEY = 1007;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_CERT instead")
    public static final int MYSQL_ATTR_SSL_CERT = 1008;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_CA instead")
    public static final int MYSQL_ATTR_SSL_CA = 1009;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_CAPATH instead")
    public static final int MYSQL_ATTR_SSL_CAPATH = 1010;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_CIPHER instead")
    public static final int MYSQL_ATTR_SSL_CIPHER = 1011;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SERVER_PUBLIC_KEY instead")
    public static final int MYSQL_ATTR_SERVER_PUBLIC_KEY = 1012;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_MULTI_STATEMENTS instead")
    public static final int MYSQL_ATTR_MULTI_STATEMENTS = 1013;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_SSL_VERIFY_SERVER_CERT instead")
    public static final int MYSQL_ATTR_SSL_VERIFY_SERVER_CERT = 1014;

    @Constant(deprecated = "8.5, use Pdo\\Mysql::ATTR_LOCAL_INFILE_DIRECTORY instead")
    public static final int MYSQL_ATTR_LOCAL_INFILE_DIRECTORY = 1015;

    PdoConstants(PhpClass phpClass) {
        super(phpClass);
    }
}
