package org.jumbophp.runtime.ext.pdo;

/** An error from a database or its driver. */
public final class SqlFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public final String state;

    /** The database's own number, or 0 when PDO itself found the fault. */
    public final long code;

    /** The message has one byte per char, and may be empty. */
    public SqlFailure(String state, long code, String message) {
        super(message, null, false, false);
        this.state = state;
        this.code = code;
    }

    public static SqlFailure badParameter(String message) {
        return new SqlFailure("HY093", 0, message);
    }

    public static SqlFailure unsupported(String message) {
        return new SqlFailure("IM001", 0, message);
    }
}
