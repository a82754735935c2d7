package org.jumbophp.runtime.ext.mysqli;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.BuiltinExtension;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Setting;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Extension;
import org.jumbophp.runtime.engine.PhpException;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.RequestLocal;
import org.jumbophp.runtime.engine.Version;
import org.jumbophp.runtime.ext.pdo.Connections;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** What mysqli keeps for a request, and the functions that need no connection. */
@BuiltinExtension("mysqli")
@Setting(name = "mysqli.default_host")
@Setting(name = "mysqli.default_port", value = "3306")
@Setting(name = "mysqli.default_user")
@Setting(name = "mysqli.default_pw")
@Setting(name = "mysqli.default_socket")
public final class MysqliExtension implements Extension {
    /** The mode of reporting, and the last failure to connect. */
    static final class State {
        long reportMode = MysqliConstants.MYSQLI_REPORT_ERROR | MysqliConstants.MYSQLI_REPORT_STRICT;

        @Nullable
        SqlFailure refusal;
    }

    static final RequestLocal<State> STATE = new RequestLocal<>() {
        @Override
        protected State create(Request request) {
            return new State();
        }
    };

    @Override
    public void requestShutdown(Request request) {
        Connections.closeAll(request);
    }

    /** Warns or throws, as the mode says. */
    static void report(SqlFailure failure, boolean isAlwaysShown) {
        long mode = STATE.get().reportMode;
        if (!isAlwaysShown && (mode & MysqliConstants.MYSQLI_REPORT_ERROR) == 0) {
            return;
        }
        if ((mode & MysqliConstants.MYSQLI_REPORT_STRICT) != 0) {
            PhpException thrown = Errors.exception("mysqli_sql_exception", failure.getMessage(), failure.code);
            thrown.object.setDeclared("sqlstate", PhpString.of(failure.state));
            throw thrown;
        }
        Errors.builtinWarning("(" + failure.state + "/" + failure.code + "): " + failure.getMessage());
    }

    @Builtin(value = "mysqli_report", returns = "true")
    static void setReportMode(long flags) {
        STATE.get().reportMode = flags;
    }

    @Builtin("mysqli_connect_errno")
    static long refusalCode() {
        return STATE.get().refusal == null ? 0 : STATE.get().refusal.code;
    }

    @Builtin("mysqli_connect_error")
    static @Nullable String refusalMessage() {
        return STATE.get().refusal == null ? null : STATE.get().refusal.getMessage();
    }

    @Builtin("mysqli_get_client_info")
    static String clientName(@Default("null") @Nullable Mysqli mysql) {
        return MysqlConnection.CLIENT;
    }

    @Builtin("mysqli_get_client_version")
    static long clientVersion() {
        return Version.MAJOR * 10_000L + Version.MINOR * 100L + Version.RELEASE;
    }

    @Builtin("mysqli_thread_safe")
    static boolean isThreadSafe() {
        return true;
    }

    @BuiltinClass(
            value = "mysqli_sql_exception",
            parent = "RuntimeException",
            modifiers = Modifiers.FINAL,
            properties = "protected string $sqlstate = '00000'")
    static final class Failure {
        private Failure() {}

        @Method(returns = "string")
        static @Nullable Object getSqlState(@Self PhpObject self) {
            return self.getDeclared("sqlstate");
        }
    }

    /** The class mysqli_driver. */
    @BuiltinClass(
            value = "mysqli_driver",
            modifiers = Modifiers.FINAL,
            properties = {"public string $client_info", "public int $client_version", "public int $report_mode"})
    public static class Options extends MysqliObject {
        public Options(PhpClass phpClass) {
            super(phpClass);
        }

        @Override
        @Nullable
        Object property(String name) {
            return switch (name) {
                case "client_info" -> PhpString.of(MysqlConnection.CLIENT);
                case "client_version" -> clientVersion();
                case "report_mode" -> STATE.get().reportMode;
                default -> Reference.UNDEFINED;
            };
        }

        @Override
        public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
            if (!name.name().equals("report_mode")) {
                return super.writeProperty(name, value, scope);
            }
            setReportMode((Long) phpClass.properties.get(name.name()).coerce(value));
            return value;
        }
    }
}
