package org.jumbophp.runtime.ext.mysqli;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.value.PhpArray;

/** The functions that read a property of one of mysqli's objects. */
final class PropertyFunctions {
    private PropertyFunctions() {}

    @Builtin(value = "mysqli_fetch_lengths", returns = "array|false")
    static @Nullable PhpArray lengths(MysqliResult result) {
        return (PhpArray) result.property("lengths");
    }

    @Builtin(value = "mysqli_affected_rows", returns = "string|int")
    static @Nullable Object affectedRows(Mysqli mysql) {
        return mysql.property("affected_rows");
    }

    @Builtin(value = "mysqli_errno", returns = "int")
    static @Nullable Object errno(Mysqli mysql) {
        return mysql.property("errno");
    }

    @Builtin(value = "mysqli_error", returns = "string")
    static @Nullable Object error(Mysqli mysql) {
        return mysql.property("error");
    }

    @Builtin(value = "mysqli_error_list", returns = "array")
    static @Nullable Object errorList(Mysqli mysql) {
        return mysql.property("error_list");
    }

    @Builtin(value = "mysqli_field_count", returns = "int")
    static @Nullable Object fieldCount(Mysqli mysql) {
        return mysql.property("field_count");
    }

    @Builtin(value = "mysqli_info", returns = "?string")
    static @Nullable Object info(Mysqli mysql) {
        return mysql.property("info");
    }

    @Builtin(value = "mysqli_insert_id", returns = "string|int")
    static @Nullable Object insertId(Mysqli mysql) {
        return mysql.property("insert_id");
    }

    @Builtin(value = "mysqli_sqlstate", returns = "string")
    static @Nullable Object sqlstate(Mysqli mysql) {
        return mysql.property("sqlstate");
    }

    @Builtin(value = "mysqli_thread_id", returns = "int")
    static @Nullable Object threadId(Mysqli mysql) {
        return mysql.property("thread_id");
    }

    @Builtin(value = "mysqli_warning_count", returns = "int")
    static @Nullable Object warningCount(Mysqli mysql) {
        return mysql.property("warning_count");
    }

    @Builtin(value = "mysqli_num_rows", returns = "string|int")
    static @Nullable Object numRows(MysqliResult result) {
        return result.property("num_rows");
    }

    @Builtin(value = "mysqli_get_host_info", returns = "string")
    static @Nullable Object getHostInfo(Mysqli mysql) {
        return mysql.property("host_info");
    }

    @Builtin(value = "mysqli_get_proto_info", returns = "int")
    static @Nullable Object getProtoInfo(Mysqli mysql) {
        return mysql.property("protocol_version");
    }

    @Builtin(value = "mysqli_get_server_version", returns = "int")
    static @Nullable Object getServerVersion(Mysqli mysql) {
        return mysql.property("server_version");
    }

    @Builtin(value = "mysqli_field_tell", returns = "int")
    static @Nullable Object fieldTell(MysqliResult result) {
        return result.property("current_field");
    }

    @Builtin(value = "mysqli_num_fields", returns = "int")
    static @Nullable Object numFields(MysqliResult result) {
        return result.property("field_count");
    }

    @Builtin(value = "mysqli_stmt_affected_rows", returns = "string|int")
    static @Nullable Object statementAffectedRows(MysqliStatement statement) {
        return statement.property("affected_rows");
    }

    @Builtin(value = "mysqli_stmt_errno", returns = "int")
    static @Nullable Object statementErrno(MysqliStatement statement) {
        return statement.property("errno");
    }

    @Builtin(value = "mysqli_stmt_error", returns = "string")
    static @Nullable Object statementError(MysqliStatement statement) {
        return statement.property("error");
    }

    @Builtin(value = "mysqli_stmt_error_list", returns = "array")
    static @Nullable Object statementErrorList(MysqliStatement statement) {
        return statement.property("error_list");
    }

    @Builtin(value = "mysqli_stmt_field_count", returns = "int")
    static @Nullable Object statementFieldCount(MysqliStatement statement) {
        return statement.property("field_count");
    }

    @Builtin(value = "mysqli_stmt_insert_id", returns = "string|int")
    static @Nullable Object statementInsertId(MysqliStatement statement) {
        return statement.property("insert_id");
    }

    @Builtin(value = "mysqli_stmt_param_count", returns = "int")
    static @Nullable Object statementParamCount(MysqliStatement statement) {
        return statement.property("param_count");
    }

    @Builtin(value = "mysqli_stmt_sqlstate", returns = "string")
    static @Nullable Object statementSqlstate(MysqliStatement statement) {
        return statement.property("sqlstate");
    }
}
