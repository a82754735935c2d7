package org.jumbophp.runtime.ext.pdopgsql;

import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.ext.pdo.DataSource;
import org.jumbophp.runtime.ext.pdo.PdoConstants;
import org.jumbophp.runtime.ext.pdo.PdoStatement;
import org.jumbophp.runtime.ext.pdo.Query;
import org.jumbophp.runtime.ext.pdo.SqlDialect;
import org.jumbophp.runtime.ext.pdo.SqlFailure;
import org.jumbophp.runtime.ext.pdo.Template;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.postgresql.core.NativeQuery;
import org.postgresql.core.Oid;
import org.postgresql.jdbc.PgResultSet;

/** A PDO statement on PostgreSQL. As in PHP, the whole result is read at once. */
final class PostgresQuery extends Query {
    private static final Pattern NO_COMMAND = Pattern.compile("(?:\\s++|--.*+|(?s:/\\*.*?\\*/))*+");

    private final PostgresDriver driver;
    private final Template template;
    private final boolean emulates;
    private final boolean scrolls;

    private final List<@Nullable Object[]> rows = new ArrayList<>();
    private final List<Column> columns = new ArrayList<>();
    private @Nullable PreparedStatement prepared;
    private @Nullable String sentSql;
    private int position;

    private record Column(PhpString name, int type, ResultSetMetaData description, int number) {}

    PostgresQuery(PostgresDriver driver, String sql, boolean emulates, boolean scrolls) throws SqlFailure {
        this.driver = driver;
        this.emulates = emulates;
        this.scrolls = scrolls;
        template = new Template(sql, SqlDialect.POSTGRESQL, emulates ? "?" : "??");
    }

    @Override
    public void execute(List<Argument> arguments) throws SqlFailure {
        if (emulates) {
            sentSql = template.interpolate(arguments, driver, "'t'", "'f'");
            send(sentSql, null);
        } else {
            send(template.fill(Collections.nCopies(template.size(), "?")), template.arrange(arguments));
        }
    }

    /** Without a list of arguments, question marks mean nothing. */
    void send(String sql, @Nullable List<Argument> arguments) throws SqlFailure {
        String text = PostgresErrors.decode(sql);
        closeCursor();
        try (Statement plain = arguments == null ? driver.connection.createStatement() : null) {
            Statement statement = plain != null ? plain : prepare(text);
            boolean hasRows;
            if (plain != null) {
                plain.setEscapeProcessing(false);
                hasRows = plain.execute(text);
            } else {
                hasRows = bind(prepared, arguments).execute();
            }
            // JDBC gives a comment after the last semicolon a result of its own.
            for (int left = commandCount(text);
                    left > 0 && (hasRows || statement.getLargeUpdateCount() >= 0);
                    left--, hasRows = statement.getMoreResults()) {
                rows.clear();
                columns.clear();
                rowCount = hasRows ? load((PgResultSet) statement.getResultSet()) : statement.getLargeUpdateCount();
            }
            driver.passNotices(statement.getWarnings());
        } catch (SQLException failure) {
            throw PostgresErrors.of(
                    failure,
                    arguments == null
                            ? text
                            : DataSource.decode(template.fill(IntStream.rangeClosed(1, template.size())
                                    .mapToObj(number -> "$" + number)
                                    .toList())));
        }
    }

    /** JDBC would split the text at its semicolons and run each part, where the server refuses such a statement. */
    private PreparedStatement prepare(String text) throws SQLException, SqlFailure {
        if (prepared == null) {
            if (commandCount(text) > 1) {
                throw new SqlFailure(
                        "42601",
                        PostgresErrors.FATAL,
                        "ERROR:  cannot insert multiple commands into a prepared statement");
            }
            prepared = driver.connection.prepareStatement(text);
        }
        return prepared;
    }

    /** Up to the last that is more than a comment. */
    private int commandCount(String text) throws SQLException {
        if (text.indexOf(';') < 0) {
            return 1;
        }
        List<NativeQuery> commands = org.postgresql.core.Parser.parseJdbcSql(
                text, driver.connection.getStandardConformingStrings(), true, true, false, false);
        int count = commands.size();
        while (count > 1
                && NO_COMMAND.matcher(commands.get(count - 1).nativeSql).matches()) {
            count--;
        }
        return count;
    }

    private static PreparedStatement bind(PreparedStatement statement, List<Argument> arguments)
            throws SQLException, SqlFailure {
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            Object value = argument.type() == PdoConstants.PARAM_INT && argument.value() instanceof PhpString
                    ? argument.value()
                    : argument.typedValue();
            if (value instanceof PhpString bytes && argument.type() == PdoConstants.PARAM_LOB) {
                statement.setBytes(i + 1, bytes.toByteArray());
            } else {
                statement.setString(
                        i + 1,
                        value == null
                                ? null
                                : value instanceof Boolean truth
                                        ? (truth ? "t" : "f")
                                        : PostgresErrors.decode(value.toString()));
            }
        }
        return statement;
    }

    private int load(PgResultSet result) throws SQLException {
        ResultSetMetaData description = result.getMetaData();
        for (int i = 1; i <= description.getColumnCount(); i++) {
            columns.add(new Column(
                    PhpString.ofUtf8(description.getColumnLabel(i)), result.getColumnOID(i), description, i));
        }
        while (result.next()) {
            Object[] row = new Object[columns.size()];
            for (int i = 0; i < row.length; i++) {
                byte[] bytes = result.getBytes(i + 1);
                row[i] = bytes == null ? null : convert(columns.get(i).type, PhpString.wrap(bytes));
            }
            rows.add(row);
        }
        return rows.size();
    }

    private static long pdoType(int type) {
        return switch (type) {
            case Oid.BOOL -> PdoConstants.PARAM_BOOL;
            case Oid.INT2, Oid.INT4, Oid.INT8, Oid.OID -> PdoConstants.PARAM_INT;
            case Oid.BYTEA -> PdoConstants.PARAM_LOB;
            default -> PdoConstants.PARAM_STR;
        };
    }

    private static Object convert(int type, PhpString text) {
        if (type == Oid.FLOAT4 || type == Oid.FLOAT8) {
            return Double.valueOf(text.toString());
        }
        return pdoType(type) == PdoConstants.PARAM_BOOL
                ? (Object) (text.byteAt(0) == 't')
                : pdoType(type) == PdoConstants.PARAM_INT ? (Object) Convert.toLong(text) : text;
    }

    @Override
    public int columnCount() {
        return columns.size();
    }

    @Override
    public PhpString columnName(int column) {
        return columns.get(column).name;
    }

    @Override
    public boolean next() {
        return move(PdoConstants.FETCH_ORI_NEXT, 0);
    }

    @Override
    public boolean move(long orientation, long offset) {
        long target =
                switch (scrolls ? (int) orientation : PdoConstants.FETCH_ORI_NEXT) {
                    case PdoConstants.FETCH_ORI_PRIOR -> position - 1L;
                    case PdoConstants.FETCH_ORI_FIRST -> 1;
                    case PdoConstants.FETCH_ORI_LAST -> rows.size();
                    case PdoConstants.FETCH_ORI_ABS -> offset < 0 ? rows.size() + 1 + offset : offset;
                    case PdoConstants.FETCH_ORI_REL -> position + offset;
                    default -> position + 1L;
                };
        position = (int) Math.max(0, Math.min(target, rows.size() + 1L));
        return isOnRow();
    }

    private boolean isOnRow() {
        return position >= 1 && position <= rows.size();
    }

    @Override
    public @Nullable Object value(int column) {
        Object value = isOnRow() ? rows.get(position - 1)[column] : null;
        return value instanceof PhpString bytes && pdoType(columns.get(column).type) == PdoConstants.PARAM_LOB
                ? PdoStatement.toStream(bytes)
                : value;
    }

    @Override
    public void describe(int column, PhpArray meta) throws SqlFailure {
        Column described = columns.get(column);
        String type = Integer.toString(described.type);
        meta.put("pgsql:oid", (long) described.type);
        try {
            String table = described.description.getTableName(described.number);
            if (!table.isEmpty()) {
                meta.put("table", PhpString.ofUtf8(table));
            }
        } catch (SQLException failure) {
            throw PostgresErrors.of(failure, "");
        }
        meta.put("native_type", PhpString.of(driver.ask("SELECT typname FROM pg_type WHERE oid = ?", type)));
        meta.put("pdo_type", pdoType(described.type));
        meta.put("len", Long.valueOf(driver.ask("SELECT typlen FROM pg_type WHERE oid = ?", type)));
        meta.put("precision", -1L);
    }

    @Override
    public @Nullable String sentSql() {
        return sentSql;
    }

    @Override
    public void closeCursor() {
        rows.clear();
        position = 0;
    }

    @Override
    public void close() {
        closeCursor();
        try {
            if (prepared != null) {
                prepared.close();
            }
        } catch (SQLException gone) {
            // The server has dropped it along with the connection.
        }
    }
}
