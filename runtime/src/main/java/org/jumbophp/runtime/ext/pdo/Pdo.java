package org.jumbophp.runtime.ext.pdo;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.builtin.Sensitive;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Request;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.standard.stream.Streams;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Reference;
import org.jumbophp.runtime.value.TypeNames;

/** The class PDO. */
@BuiltinClass(value = "PDO", modifiers = Modifiers.NOT_SERIALIZABLE, tentative = true)
public class Pdo extends PdoConstants {
    final ErrorState errors = new ErrorState();
    long errorMode = ERRMODE_EXCEPTION;
    long columnCase;
    long nullHandling;
    long fetchMode = FETCH_BOTH;
    boolean stringifies;

    private @Nullable Driver driver;
    private DriverKind kind = DriverKind.SQLITE;
    private boolean isPersistent;
    private PhpArray statementClass = PhpArray.of(PhpString.of("PDOStatement"));

    public Pdo(PhpClass phpClass) {
        super(phpClass);
        statementClass.retain();
    }

    /** Something to do with the driver. */
    public interface Action<T> {
        @Nullable
        T run() throws SqlFailure;
    }

    public final Driver driver() {
        if (driver == null) {
            throw Errors.error(phpClass + " object is uninitialized");
        }
        return driver;
    }

    /** The action's result, or null once its failure has been reported. */
    public final <T> @Nullable T attempt(Action<T> action) {
        driver();
        errors.clear();
        try {
            return action.run();
        } catch (SqlFailure failure) {
            errors.report(failure, errorMode);
            return null;
        }
    }

    private static String resolve(String dsn) {
        String resolved = dsn.indexOf(':') < 0 ? Request.current().core.configured("pdo.dsn." + dsn) : dsn;
        if (resolved != null && resolved.startsWith("uri:")) {
            Errors.deprecated(
                    "Looking up the DSN from a URI is deprecated due to possible security concerns with DSNs coming from remote URIs");
            resolved = Objects.toString(Streams.readAll(resolved.substring("uri:".length())), "")
                    .lines()
                    .findFirst()
                    .orElse("");
        }
        if (resolved == null || resolved.indexOf(':') < 0) {
            throw ErrorState.exception(Errors.describeArgument(1) + " must be a valid data source "
                    + (dsn.startsWith("uri:") ? "URI" : "name"));
        }
        return resolved;
    }

    private static DriverKind kindFor(PhpClass called, String dsn) {
        DriverKind kind = DriverKind.named(dsn.substring(0, dsn.indexOf(':')));
        if (kind == null) {
            throw ErrorState.exception("could not find driver");
        }
        for (DriverKind other : DriverKind.values()) {
            if (other != kind && called.hasSupertypeNamed(other.className)) {
                throw ErrorState.exception(Errors.activeFunction().replace("PDO::", called + "::")
                        + "() cannot be used for connecting to the \"" + kind.label() + "\" driver, either call "
                        + Errors.activeFunction().replace("PDO::", kind.className + "::") + "() or "
                        + Errors.activeFunction() + "() instead");
            }
        }
        return kind;
    }

    @Method("__construct")
    void construct(
            String dsn,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable PhpArray options) {
        String resolved = resolve(dsn);
        DataSource source = new DataSource(
                resolved.substring(resolved.indexOf(':') + 1),
                username,
                password,
                options == null ? PhpArray.EMPTY : options);
        if (driver != null) {
            throw Errors.error(phpClass + " object is already initialized");
        }
        kind = kindFor(phpClass, resolved);
        String linkName = PersistentDrivers.nameIn(source.options());
        isPersistent = linkName != null;
        try {
            driver = linkName == null ? kind.connect(source) : PersistentDrivers.connect(kind, source, linkName);
        } catch (SqlFailure failure) {
            throw ErrorState.refusedConnection(failure);
        }

        for (int at = source.options().first(); at >= 0; at = source.options().next(at)) {
            if (source.options().nameAt(at) == null) {
                applyAttribute(source.options().numberAt(at), source.options().valueAt(at), 4);
            }
        }
    }

    @Method(returns = "static", tentative = false)
    static PhpObject connect(
            @Self PhpClass called,
            String dsn,
            @Default("null") @Nullable String username,
            @Sensitive @Default("null") @Nullable String password,
            @Default("null") @Nullable PhpArray options) {
        String resolved = resolve(dsn);
        DriverKind kind = kindFor(called, resolved);
        Pdo made = (Pdo)
                Temporaries.hold((called.name.equals("PDO") ? Classes.builtin(kind.className) : called).instantiate());
        made.construct(resolved, username, password, options);
        return made;
    }

    private boolean succeeds(Action<?> action) {
        return attempt(action) != null;
    }

    @Method
    boolean beginTransaction() {
        if (inTransaction()) {
            throw ErrorState.exception("There is already an active transaction");
        }
        return succeeds(() -> {
            driver.begin();
            return true;
        });
    }

    private boolean endTransaction(String command) {
        if (!inTransaction()) {
            throw ErrorState.exception("There is no active transaction");
        }
        return succeeds(() -> driver.execute(command));
    }

    @Method
    boolean commit() {
        return endTransaction("COMMIT");
    }

    @Method
    @Nullable
    String errorCode() {
        driver();
        return errors.code();
    }

    @Method
    PhpArray errorInfo() {
        driver();
        return errors.information();
    }

    private static void checkNotEmpty(String sql) {
        if (sql.isEmpty()) {
            throw Errors.argumentError(1, "must not be empty");
        }
    }

    @Method(returns = "int|false")
    @Nullable
    Long exec(String statement) {
        checkNotEmpty(statement);
        return attempt(() -> driver.execute(statement));
    }

    @Method
    @Nullable
    Object getAttribute(long attribute) {
        Object value = attempt(() -> switch ((int) attribute) {
            case ATTR_PERSISTENT -> isPersistent;
            case ATTR_CASE -> columnCase;
            case ATTR_ERRMODE -> errorMode;
            case ATTR_ORACLE_NULLS -> nullHandling;
            case ATTR_DRIVER_NAME -> PhpString.of(kind.label());
            case ATTR_STATEMENT_CLASS -> statementClass;
            case ATTR_DEFAULT_FETCH_MODE -> fetchMode;
            case ATTR_STRINGIFY_FETCHES -> stringifies;
            default -> known(driver.attribute((int) attribute));
        });
        return value == null ? false : value;
    }

    static @Nullable Object known(@Nullable Object attribute) throws SqlFailure {
        if (attribute == Reference.UNDEFINED) {
            throw SqlFailure.unsupported("driver does not support that attribute");
        }
        return attribute;
    }

    @Method
    static PhpArray getAvailableDrivers() {
        return PdoExtension.drivers();
    }

    @Method
    boolean inTransaction() {
        return driver().isInTransaction();
    }

    @Method(returns = "string|false")
    @Nullable
    String lastInsertId(@Default("null") @Nullable String name) {
        return attempt(() -> driver.lastInsertId(name));
    }

    @Method(returns = "PDOStatement|false")
    @Nullable
    PdoStatement prepare(String query, @Default("[]") PhpArray options) {
        PdoStatement statement = create(query, options);
        return statement == null ? null : statement.construct(recipe(options));
    }

    private PhpArray recipe(PhpArray options) {
        return options.find(ATTR_STATEMENT_CLASS) < 0
                ? statementClass
                : checkStatementClass(options.get(ATTR_STATEMENT_CLASS), 2);
    }

    private @Nullable PdoStatement create(String sql, PhpArray options) {
        driver();
        checkNotEmpty(sql);
        PhpClass statementType = Classes.require(Convert.toName(recipe(options).get(0)));
        Query query = attempt(() -> driver.prepare(sql, options));
        return query == null
                ? null
                : ((PdoStatement) Temporaries.hold(statementType.instantiate())).attach(this, query, sql);
    }

    @Method(returns = "PDOStatement|false")
    @Nullable
    PdoStatement query(String query, @Default("null") @Nullable Long fetchMode, @Nullable Object... fetchModeArgs) {
        PdoStatement statement = create(query, PhpArray.EMPTY);
        if (statement == null) {
            return null;
        } else if (fetchMode != null) {
            statement.changeMode(FetchMode.parse(this, fetchMode, fetchModeArgs, 2, false));
        }
        try {
            return statement.execute(null) ? statement.construct(statementClass) : null;
        } finally {
            errors.copy(statement.errors);
        }
    }

    @Method(returns = "string|false")
    @Nullable
    String quote(String string, @Default("PDO::PARAM_STR") long type) {
        return attempt(() -> driver.quote(string, type));
    }

    @Method
    boolean rollBack() {
        return endTransaction("ROLLBACK");
    }

    @Method
    boolean setAttribute(long attribute, @Nullable Object value) {
        return applyAttribute(attribute, value, 2);
    }

    /** An attribute's value as an integer. */
    public static long number(@Nullable Object value) {
        if (value instanceof Long
                || value instanceof Boolean
                || (value instanceof PhpString text && NumericStrings.parse(text) instanceof Long)) {
            return Convert.toLong(value);
        }
        throw Errors.typeError(
                "Attribute value must be of type int for selected attribute, " + TypeNames.ofValue(value) + " given");
    }

    /** An attribute's value as a truth. */
    public static boolean flag(@Nullable Object value) {
        if (value instanceof Long || value instanceof Boolean) {
            return Convert.toBool(value);
        }
        throw Errors.typeError(
                "Attribute value must be of type bool for selected attribute, " + TypeNames.ofValue(value) + " given");
    }

    private static long oneOfThree(@Nullable Object value, int argument, String problem) {
        if (number(value) < 0 || number(value) > 2) {
            throw Errors.argumentError(argument, problem);
        }
        return number(value);
    }

    private boolean applyAttribute(long attribute, @Nullable Object value, int argument) {
        driver();
        switch ((int) attribute) {
            case ATTR_ERRMODE ->
                errorMode = oneOfThree(value, argument, "Error mode must be one of the PDO::ERRMODE_* constants");
            case ATTR_CASE ->
                columnCase = oneOfThree(value, argument, "Case folding mode must be one of the PDO::CASE_* constants");
            case ATTR_ORACLE_NULLS -> nullHandling = number(value);
            case ATTR_STRINGIFY_FETCHES -> stringifies = flag(value);
            case ATTR_DEFAULT_FETCH_MODE -> {
                if (number(value) == FETCH_DEFAULT) {
                    throw Errors.argumentError(argument, "Fetch mode must be a bitmask of PDO::FETCH_* constants");
                }
                fetchMode = number(value);
            }
            case ATTR_STATEMENT_CLASS -> {
                if (isPersistent) {
                    errors.report(
                            new SqlFailure(
                                    "HY000",
                                    0,
                                    "PDO::ATTR_STATEMENT_CLASS cannot be used with persistent PDO instances"),
                            errorMode);
                    return false;
                }
                PhpArray old = statementClass;
                statementClass = Counts.retain(checkStatementClass(value, argument));
                Counts.release(old);
            }
            default -> {
                return Boolean.TRUE.equals(attempt(() -> driver.setAttribute((int) attribute, value)));
            }
        }
        return true;
    }

    private static PhpArray checkStatementClass(@Nullable Object value, int argument) {
        String subject = "PDO::ATTR_STATEMENT_CLASS ";
        if (!(value instanceof PhpArray recipe)) {
            throw Errors.argumentTypeError(
                    argument, subject + "value must be of type array, " + TypeNames.ofValue(value) + " given");
        } else if (recipe.find(0) < 0) {
            throw Errors.argumentError(
                    argument, subject + "value must be an array with the format array(classname, constructor_args)");
        }
        PhpClass found = recipe.get(0) instanceof PhpString name ? Classes.find(name.toString()) : null;
        if (found == null || !found.hasSupertypeNamed("PDOStatement")) {
            throw Errors.argumentTypeError(
                    argument,
                    subject
                            + (found == null
                                    ? "class must be a valid class"
                                    : "class must be derived from PDOStatement"));
        } else if (found.constructor != null && found.constructor.has(Modifiers.PUBLIC)) {
            throw Errors.argumentTypeError(argument, "User-supplied statement class cannot have a public constructor");
        } else if (recipe.find(1) >= 0 && !(recipe.get(1) instanceof PhpArray)) {
            throw Errors.argumentTypeError(
                    argument,
                    subject + "constructor_args must be of type ?array, " + TypeNames.ofValue(recipe.get(1))
                            + " given");
        }
        return recipe;
    }

    @Override
    public @Nullable Callee undeclaredMethod(String name) {
        return driver == null ? null : driver.legacyMethod(this, name);
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void dropNativeState(int depth) {
        if (driver != null && isPersistent) {
            driver.abandonTransaction();
        } else if (driver != null) {
            driver.close();
        }
        super.dropNativeState(depth);
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(statementClass);
        // A persistent driver's callbacks belong to the request.
        if (driver != null && !isPersistent) {
            driver.visitChildren(visitor);
        }
    }
}
