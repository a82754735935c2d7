package org.jumbophp.runtime.ext.pdo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The last error of a connection or a statement, and PDO's ways of reporting it. */
final class ErrorState {
    private static final String NONE = "00000";

    private boolean hasRun;
    private @Nullable SqlFailure failure;

    private static final class Descriptions {
        static final Properties BY_STATE = new Properties();

        static {
            try (InputStream table = ErrorState.class.getResourceAsStream("sqlstates.properties")) {
                BY_STATE.load(table);
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
    }

    void clear() {
        hasRun = true;
        failure = null;
    }

    void copy(ErrorState other) {
        failure = other.failure;
    }

    @Nullable
    String code() {
        return failure != null ? failure.state : hasRun ? NONE : null;
    }

    PhpArray information() {
        boolean isNative = failure != null && failure.code != 0;
        return PhpArray.of(
                PhpString.of(Objects.toString(code(), "")),
                isNative ? failure.code : null,
                isNative ? PhpString.of(failure.getMessage()) : null);
    }

    /** Records a failure, and warns or throws as the mode says. PDO's own complaints are never silent. */
    void report(SqlFailure reported, long mode) {
        failure = reported;
        String detail = (reported.code != 0 ? reported.code + " " : "") + reported.getMessage();
        String message = "SQLSTATE[" + reported.state + "]: "
                + Descriptions.BY_STATE.getProperty(reported.state, "<<Unknown error>>")
                + (detail.isEmpty() ? "" : ": " + detail);
        if (mode == PdoConstants.ERRMODE_EXCEPTION) {
            PhpException thrown = exception(message);
            thrown.object.setDeclared("code", PhpString.of(reported.state));
            thrown.object.setDeclared(
                    "errorInfo", reported.code != 0 ? information() : PhpArray.of(PhpString.of(reported.state), 0L));
            throw thrown;
        } else if (mode == PdoConstants.ERRMODE_WARNING || reported.code == 0) {
            Errors.builtinWarning(message);
        }
    }

    static PhpException exception(String message) {
        return Errors.exception("PDOException", message);
    }

    static PhpException refusedConnection(SqlFailure reported) {
        PhpException thrown = Errors.exception(
                "PDOException",
                "SQLSTATE[" + reported.state + "] [" + reported.code + "] " + reported.getMessage(),
                reported.code);
        thrown.object.setDeclared(
                "errorInfo",
                PhpArray.of(PhpString.of(reported.state), reported.code, PhpString.of(reported.getMessage())));
        return thrown;
    }
}
