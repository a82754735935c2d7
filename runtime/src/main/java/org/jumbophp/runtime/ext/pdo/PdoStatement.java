package org.jumbophp.runtime.ext.pdo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Type;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.core.InternalIterator;
import org.jumbophp.runtime.ext.standard.stream.MemoryStream;
import org.jumbophp.runtime.ext.standard.stream.Stream;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpResource;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;

/** The class PDOStatement. */
@BuiltinClass(
        value = "PDOStatement",
        interfaces = "IteratorAggregate",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true,
        properties = "public string $queryString")
public class PdoStatement extends PhpObject {
    private static final long TYPE_BITS = 0xFFFF;

    final ErrorState errors = new ErrorState();

    /** By the key that {@link Query.Argument} has. Each holds a count on its value or Reference. */
    private final Map<Object, Query.Argument> parameters = new LinkedHashMap<>();

    private final Map<Object, Query.Argument> boundColumns = new LinkedHashMap<>();
    private @Nullable Pdo connection;
    private @Nullable Query query;
    private @Nullable Rows rows;
    private FetchMode mode = FetchMode.plain(PdoConstants.FETCH_BOTH);
    private boolean isExecuted;

    public PdoStatement(PhpClass phpClass) {
        super(phpClass);
    }

    PdoStatement attach(Pdo owner, Query prepared, String sql) {
        connection = Counts.retain(owner);
        query = prepared;
        rows = new Rows(owner, prepared);
        mode = FetchMode.plain(owner.fetchMode);
        setDeclared("queryString", PhpString.of(sql));
        return this;
    }

    PdoStatement construct(PhpArray recipe) {
        return Rows.construct(this, recipe.get(1) instanceof PhpArray arguments ? arguments : PhpArray.EMPTY);
    }

    Rows rows() {
        if (rows == null) {
            throw Errors.error(phpClass + " object is uninitialized");
        }
        return rows;
    }

    /** The action's result, or false once its failure has been reported. */
    @Nullable
    Object attempt(Pdo.Action<?> action) {
        rows();
        errors.clear();
        try {
            return action.run();
        } catch (SqlFailure failure) {
            errors.report(failure, connection.errorMode);
            return false;
        }
    }

    private boolean bind(Map<Object, Query.Argument> table, Object given, @Nullable Object raw, long type) {
        rows();
        if (given instanceof Long position ? position < 1 : given.equals(PhpString.EMPTY)) {
            throw Errors.argumentError(
                    1, given instanceof Long ? "must be greater than or equal to 1" : "must not be empty");
        }
        Object key = given instanceof Long position
                ? (Object) (position - 1)
                : (table == parameters && !given.toString().startsWith(":") ? ":" : "") + given;
        Query.Argument old = table.put(key, new Query.Argument(key, type & TYPE_BITS, Counts.retain(raw)));
        Counts.release(old == null ? null : old.value());
        return true;
    }

    @Method
    boolean bindColumn(
            @Type("string|int") Object column,
            @Named("var") @Type(value = "mixed", checked = false) Reference variable,
            @Default("PDO::PARAM_STR") long type,
            @Default("0") long maxLength,
            @Default("null") @Nullable Object driverOptions) {
        if (isExecuted && column instanceof PhpString name && rows().find(name) < 0) {
            errors.report(
                    new SqlFailure(
                            "HY000",
                            0,
                            "Did not find column name \"" + name + "\" in the defined columns; it will not be bound"),
                    connection.errorMode);
        }
        return bind(boundColumns, column, variable, type);
    }

    @Method
    boolean bindParam(
            @Type("string|int") Object param,
            @Named("var") @Type(value = "mixed", checked = false) Reference variable,
            @Default("PDO::PARAM_STR") long type,
            @Default("0") long maxLength,
            @Default("null") @Nullable Object driverOptions) {
        if (maxLength <= 0) {
            variable.set(convert(variable.get(), type));
        }
        return bind(parameters, param, variable, type);
    }

    @Method
    boolean bindValue(@Type("string|int") Object param, @Nullable Object value, @Default("PDO::PARAM_STR") long type) {
        return bind(parameters, param, convert(value, type), type);
    }

    private static @Nullable Object convert(@Nullable Object value, long type) {
        return (type & TYPE_BITS) == PdoConstants.PARAM_STR && value != null ? Convert.toPhpString(value) : value;
    }

    @Method(returns = "bool")
    @Nullable
    Object closeCursor() {
        return attempt(() -> {
            isExecuted = false;
            query.closeCursor();
            return true;
        });
    }

    @Method
    long columnCount() {
        return rows().size();
    }

    @Method(returns = "?bool")
    @Nullable
    Object debugDumpParams(Request request) {
        rows();
        StringBuilder text = new StringBuilder("SQL: " + measured(Convert.toName(getDeclared("queryString"))) + "\n");
        if (query.sentSql() != null && !parameters.isEmpty()) {
            text.append("Sent SQL: ").append(measured(query.sentSql())).append('\n');
        }
        text.append("Params:  ").append(parameters.size()).append('\n');
        for (Query.Argument parameter : parameters.values()) {
            String name = parameter.key() instanceof String named ? named : "";
            text.append(name.isEmpty() ? "Key: Position #" + parameter.key() + ":" : "Key: Name: " + measured(name))
                    .append("\nparamno=")
                    .append(name.isEmpty() ? parameter.key() : "-1");
            text.append("\nname=[")
                    .append(name.length())
                    .append("] \"")
                    .append(name)
                    .append("\"\nis_param=1\nparam_type=")
                    .append(parameter.type())
                    .append('\n');
        }
        request.output.write(text.toString());
        return null;
    }

    private static String measured(String text) {
        return "[" + text.length() + "] " + text;
    }

    @Method
    @Nullable
    String errorCode() {
        rows();
        return errors.code();
    }

    @Method
    PhpArray errorInfo() {
        rows();
        return errors.information();
    }

    @Method
    boolean execute(@Default("null") @Nullable PhpArray params) {
        if (params != null) {
            for (Query.Argument old : parameters.values()) {
                Temporaries.hold(Counts.disown(old.value()));
            }
            parameters.clear();
            for (int at = params.first(); at >= 0; at = params.next(at)) {
                bindValue(
                        params.nameAt(at) != null ? params.nameAt(at) : (Object) (params.numberAt(at) + 1),
                        params.valueAt(at),
                        PdoConstants.PARAM_STR);
            }
        }
        List<Query.Argument> arguments = new ArrayList<>(parameters.size());
        for (Query.Argument bound : parameters.values()) {
            arguments.add(
                    bound.value() instanceof Reference variable
                            ? new Query.Argument(bound.key(), bound.type(), variable.get())
                            : bound);
        }
        return Convert.toBool(attempt(() -> {
            query.execute(arguments);
            isExecuted = true;
            rows.describe();
            return true;
        }));
    }

    private boolean advance(long orientation, long offset) throws SqlFailure {
        if (!isExecuted || !query.move(orientation, offset)) {
            return false;
        }
        for (Query.Argument bound :
                boundColumns.isEmpty() ? List.<Query.Argument>of() : List.copyOf(boundColumns.values())) {
            long column =
                    bound.key() instanceof Long position ? position : rows.find(PhpString.of((String) bound.key()));
            if (column >= 0) {
                ((Reference) bound.value()).set(asBound(bound.type(), rows.value(column)));
            }
        }
        return true;
    }

    private static @Nullable Object asBound(long type, @Nullable Object value) throws SqlFailure {
        if (type == PdoConstants.PARAM_LOB) {
            return value instanceof PhpString text ? toStream(text) : value;
        }
        Object plain = value instanceof Stream stream ? Temporaries.hold(stream).readAll(-1) : value;
        return new Query.Argument(0L, type, plain).typedValue();
    }

    /** A new stream that reads a large object. */
    public static PhpResource toStream(PhpString contents) {
        MemoryStream stream = new MemoryStream("rb", MemoryStream.NEVER_MOVES);
        stream.preload(contents);
        return stream;
    }

    private @Nullable Object shape(FetchMode shape) throws SqlFailure {
        return shape.style() == PdoConstants.FETCH_LAZY ? LazyRow.of(this) : rows.shape(shape, 0);
    }

    private @Nullable Object fetchAs(FetchMode shape, long orientation, long offset) {
        return attempt(() -> advance(orientation, offset) ? shape(shape) : false);
    }

    @Method
    @Nullable
    Object fetch(
            @Default("PDO::FETCH_DEFAULT") long mode,
            @Default("PDO::FETCH_ORI_NEXT") long cursorOrientation,
            @Default("0") long cursorOffset) {
        return fetchAs(FetchMode.checked(mode, 1, false).over(this.mode), cursorOrientation, cursorOffset);
    }

    @Method
    PhpArray fetchAll(@Default("PDO::FETCH_DEFAULT") long mode, @Nullable Object... args) {
        FetchMode given = FetchMode.parse(connection, mode, args, 1, true);
        FetchMode shape = given.style() == PdoConstants.FETCH_DEFAULT ? given.over(this.mode) : given;
        PhpArray all = Temporaries.hold(new PhpArray());
        attempt(() -> {
            while (advance(PdoConstants.FETCH_ORI_NEXT, 0)) {
                collect(all, shape);
            }
            return true;
        });
        return all;
    }

    private void collect(PhpArray all, FetchMode shape) throws SqlFailure {
        if (shape.style() == PdoConstants.FETCH_KEY_PAIR) {
            rows.addPair(all);
        } else if (shape.has(PdoConstants.FETCH_UNIQUE)) {
            all.put(rows.key(), rows.shape(shape, 1));
        } else if (!shape.has(PdoConstants.FETCH_GROUP)) {
            all.append(shape(shape));
        } else if (all.get(rows.key()) instanceof PhpArray group) {
            group.append(rows.shape(shape, 1));
        } else {
            all.put(rows.key(), PhpArray.of(rows.shape(shape, 1)));
        }
    }

    @Method
    @Nullable
    Object fetchColumn(@Default("0") long column) {
        return fetchAs(
                new FetchMode(PdoConstants.FETCH_COLUMN, 0, column, PhpArray.EMPTY), PdoConstants.FETCH_ORI_NEXT, 0);
    }

    @Method(returns = "object|false")
    @Nullable
    Object fetchObject(
            @Named("class") @Default("\"stdClass\"") @Nullable String className,
            @Default("[]") PhpArray constructorArgs) {
        PhpClass type = className == null ? null : Classes.find(className);
        if (type == null && className != null) {
            throw Errors.argumentTypeError(1, "must be a valid class name, " + className + " given");
        }
        return fetchAs(
                new FetchMode(PdoConstants.FETCH_CLASS, 0, type, constructorArgs), PdoConstants.FETCH_ORI_NEXT, 0);
    }

    @Method
    @Nullable
    Object getAttribute(long name) {
        return attempt(() -> Pdo.known(query.attribute((int) name)));
    }

    @Method(returns = "array|false")
    @Nullable
    Object getColumnMeta(long column) {
        if (column < 0) {
            throw Errors.argumentError(1, "must be greater than or equal to 0");
        } else if (column >= rows().size()) {
            return false;
        }
        return attempt(() -> {
            PhpArray meta = new PhpArray();
            query.describe((int) column, meta);
            Object length = meta.get("len");
            Object precision = meta.get("precision");
            meta.remove(PhpString.of("len"));
            meta.remove(PhpString.of("precision"));
            meta.put("name", rows.name((int) column));
            meta.put("len", length == null ? -1L : length);
            meta.put("precision", precision == null ? 0L : precision);
            return meta;
        });
    }

    @Method(returns = "bool")
    @Nullable
    Object nextRowset() {
        return attempt(() -> {
            boolean found = query.nextResult();
            rows.describe();
            return found;
        });
    }

    @Method
    long rowCount() {
        rows();
        return query.rowCount;
    }

    @Method(returns = "bool")
    @Nullable
    Object setAttribute(long attribute, @Nullable Object value) {
        return attempt(() -> query.setAttribute((int) attribute, value));
    }

    @Method(returns = "true")
    void setFetchMode(long mode, @Nullable Object... args) {
        rows();
        changeMode(FetchMode.parse(connection, mode, args, 1, false));
    }

    void changeMode(FetchMode chosen) {
        FetchMode old = mode;
        mode = chosen;
        Counts.retain(chosen.subject());
        Counts.retain(chosen.arguments());
        Counts.releaseAll(new Object[] {old.subject(), old.arguments()});
    }

    @Method(returns = "Iterator", tentative = false)
    PhpObject getIterator() {
        return InternalIterator.over(new Pass(this));
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        if (rows != null && name.name().equals("queryString")) {
            throw Errors.error("Property queryString is read only");
        }
        return super.writeProperty(name, value, scope);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void dropNativeState(int depth) {
        if (query != null) {
            query.close();
        }
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        for (Query.Argument bound : parameters.values()) {
            visitor.accept(bound.value());
        }
        for (Query.Argument bound : boundColumns.values()) {
            visitor.accept(bound.value());
        }
        visitor.accept(mode.subject() instanceof PhpObject ? mode.subject() : null);
        visitor.accept(mode.arguments());
        visitor.accept(connection);
    }

    private static final class Pass extends ObjectIterator {
        private final PdoStatement statement;
        private @Nullable Object row = Reference.UNDEFINED;
        private long index = -1;

        Pass(PdoStatement statement) {
            this.statement = Counts.retain(statement);
        }

        @Override
        public void rewind() {
            if (index < 0) {
                next();
            }
        }

        @Override
        public boolean valid() {
            return row != Reference.UNDEFINED;
        }

        @Override
        public @Nullable Object current() {
            return row;
        }

        @Override
        public Object key() {
            return index;
        }

        @Override
        public void next() {
            Object old = row;
            row = Reference.UNDEFINED;
            Counts.release(old);
            index++;
            statement.attempt(() -> {
                row = statement.advance(PdoConstants.FETCH_ORI_NEXT, 0)
                        ? Counts.retain(statement.shape(statement.mode))
                        : Reference.UNDEFINED;
                return true;
            });
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(row);
            visitor.accept(statement);
        }
    }
}
