package org.jumbophp.runtime.ext.pdomysql;

import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Constant;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.ext.pdo.Pdo;
import org.jumbophp.runtime.ext.pdo.PdoConstants;

/** The class Pdo\Mysql. */
@BuiltinClass(
        value = "Pdo\\Mysql",
        parent = "PDO",
        modifiers = Modifiers.NOT_SERIALIZABLE | Modifiers.NO_DYNAMIC_PROPERTIES)
final class PdoMysql {
    @Constant
    static final int ATTR_USE_BUFFERED_QUERY = PdoConstants.MYSQL_ATTR_USE_BUFFERED_QUERY;

    @Constant
    static final int ATTR_LOCAL_INFILE = PdoConstants.MYSQL_ATTR_LOCAL_INFILE;

    @Constant
    static final int ATTR_INIT_COMMAND = PdoConstants.MYSQL_ATTR_INIT_COMMAND;

    @Constant
    static final int ATTR_COMPRESS = PdoConstants.MYSQL_ATTR_COMPRESS;

    @Constant
    static final int ATTR_DIRECT_QUERY = PdoConstants.MYSQL_ATTR_DIRECT_QUERY;

    @Constant
    static final int ATTR_FOUND_ROWS = PdoConstants.MYSQL_ATTR_FOUND_ROWS;

    @Constant
    static final int ATTR_IGNORE_SPACE = PdoConstants.MYSQL_ATTR_IGNORE_SPACE;

    @Constant
    static final int ATTR_SSL_KEY = PdoConstants.MYSQL_ATTR_SSL_KEY;

    @Constant
    static final int ATTR_SSL_CERT = PdoConstants.MYSQL_ATTR_SSL_CERT;

    @Constant
    static final int ATTR_SSL_CA = PdoConstants.MYSQL_ATTR_SSL_CA;

    @Constant
    static final int ATTR_SSL_CAPATH = PdoConstants.MYSQL_ATTR_SSL_CAPATH;

    @Constant
    static final int ATTR_SSL_CIPHER = PdoConstants.MYSQL_ATTR_SSL_CIPHER;

    @Constant
    static final int ATTR_SERVER_PUBLIC_KEY = PdoConstants.MYSQL_ATTR_SERVER_PUBLIC_KEY;

    @Constant
    static final int ATTR_MULTI_STATEMENTS = PdoConstants.MYSQL_ATTR_MULTI_STATEMENTS;

    @Constant
    static final int ATTR_SSL_VERIFY_SERVER_CERT = PdoConstants.MYSQL_ATTR_SSL_VERIFY_SERVER_CERT;

    @Constant
    static final int ATTR_LOCAL_INFILE_DIRECTORY = PdoConstants.MYSQL_ATTR_LOCAL_INFILE_DIRECTORY;

    private PdoMysql() {}

    @Method
    static long getWarningCount(@Self Pdo self) {
        return ((MysqlDriver) self.driver()).connection.warnings();
    }
}
