package org.jumbophp.runtime.ext.mysqli;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Builtin;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Default;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.builtin.Named;
import org.jumbophp.runtime.builtin.Self;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Callee;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.ext.core.InternalIterator;
import org.jumbophp.runtime.object.ObjectIterator;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;

/** The class mysqli_result. */
@BuiltinClass(
        value = "mysqli_result",
        interfaces = "IteratorAggregate",
        modifiers = Modifiers.NOT_SERIALIZABLE,
        tentative = true,
        properties = {
            "public int $current_field",
            "public int $field_count",
            "public ?array $lengths",
            "public string|int $num_rows",
            "public int $type"
        })
public class MysqliResult extends MysqliObject {
    private static final String ROW = "array|false|null";

    private @Nullable MysqlReply reply;
    private @Nullable Object @Nullable [] lastRow;
    private boolean isTyped;
    private long mode;
    private int position;
    private int field;

    public MysqliResult(PhpClass phpClass) {
        super(phpClass);
    }

    static @Nullable MysqliResult of(@Nullable MysqlReply reply, boolean isTyped, long mode) {
        if (reply == null) {
            return null;
        }
        MysqliResult made = (MysqliResult) Classes.builtin("mysqli_result").instantiate();
        made.reply = reply;
        made.isTyped = isTyped;
        made.mode = mode;
        return made;
    }

    private MysqlReply reply() {
        if (reply == null) {
            throw closed("mysqli_result");
        }
        return reply;
    }

    @Override
    @Nullable
    Object property(String name) {
        int columns = reply().columns.size();
        return switch (name) {
            case "current_field" -> (long) field;
            case "field_count" -> (long) columns;
            case "lengths" ->
                lastRow == null
                        ? null
                        : PhpArray.of(Arrays.stream(lastRow)
                                .map(value -> (long) Convert.toPhpString(value).length())
                                .toArray());
            case "num_rows" -> (long) reply.size();
            default -> mode;
        };
    }

    @Method("__construct")
    void construct(Mysqli mysql, @Named("result_mode") @Default("MYSQLI_STORE_RESULT") long resultMode) {
        reply = mysql.claimRows();
        isTyped = mysql.hasTypedText;
        mode = resultMode;
    }

    @Builtin("mysqli_free_result")
    @Method({"close", "free", "free_result"})
    static void release(@Self MysqliResult result) {
        result.reply();
        result.reply = null;
    }

    @Builtin("mysqli_data_seek")
    @Method("data_seek")
    static boolean seek(@Self MysqliResult result, long offset) {
        if (offset < 0) {
            throw Errors.argumentError(argument(1), "must be greater than or equal to 0");
        }
        boolean found = offset < result.reply().size();
        result.position = found ? (int) offset : result.position;
        return found;
    }

    private int checkField(long index) {
        if (index < 0 || index >= reply().columns.size()) {
            throw Errors.argumentError(
                    argument(1),
                    index < 0
                            ? "must be greater than or equal to 0"
                            : "must be less than the number of fields for this result set");
        }
        return (int) index;
    }

    @Builtin(value = "mysqli_field_seek", returns = "true")
    @Method(value = "field_seek", returns = "true")
    static void seekField(@Self MysqliResult result, long index) {
        result.field = result.checkField(index);
    }

    @Builtin(value = "mysqli_fetch_field", returns = "object|false")
    @Method(value = "fetch_field", returns = "object|false")
    static @Nullable PhpObject nextField(@Self MysqliResult result) {
        return result.field < result.reply().columns.size() ? describe(result, result.field++) : null;
    }

    @Builtin("mysqli_fetch_fields")
    @Method("fetch_fields")
    static PhpArray fields(@Self MysqliResult result) {
        PhpArray all = new PhpArray();
        for (int i = 0; i < result.reply().columns.size(); i++) {
            all.append(describe(result, i));
        }
        return all;
    }

    @Builtin(value = "mysqli_fetch_field_direct", returns = "object|false")
    @Method(value = "fetch_field_direct", returns = "object|false")
    static PhpObject describe(@Self MysqliResult result, long index) {
        MysqlColumn column = result.reply().columns.get(result.checkField(index));
        boolean isNumeric = column.type() <= MysqliConstants.MYSQLI_TYPE_INT24
                || column.type() == MysqliConstants.MYSQLI_TYPE_YEAR
                || column.type() == MysqliConstants.MYSQLI_TYPE_NEWDECIMAL;
        PhpArray facts = new PhpArray();
        facts.put("name", column.name());
        facts.put("orgname", column.originalName());
        facts.put("table", column.table());
        facts.put("orgtable", column.originalTable());
        facts.put("def", PhpString.EMPTY);
        facts.put("db", column.schema());
        facts.put("catalog", PhpString.of("def"));
        facts.put("max_length", 0L);
        facts.put("length", column.length());
        facts.put("charsetnr", (long) column.collation());
        facts.put("flags", (long) (column.flags()
                | (isNumeric && column.type() != MysqliConstants.MYSQLI_TYPE_TIMESTAMP
                        ? MysqliConstants.MYSQLI_NUM_FLAG
                        : 0)));
        facts.put("type", (long) column.type());
        facts.put("decimals", (long) column.decimals());
        return Convert.toObject(facts);
    }

    private boolean advance() {
        lastRow = position < reply().size() ? reply.row(position++, isTyped) : null;
        return lastRow != null;
    }

    static PhpArray toArray(MysqlReply reply, @Nullable Object[] values, long mode) {
        PhpArray row = new PhpArray(values.length);
        for (int i = 0; i < values.length; i++) {
            if ((mode & MysqliConstants.MYSQLI_NUM) != 0) {
                row.put(i, values[i]);
            }
            if ((mode & MysqliConstants.MYSQLI_ASSOC) != 0) {
                row.put(reply.columns.get(i).name(), values[i]);
            }
        }
        return row;
    }

    @Builtin(value = "mysqli_fetch_array", returns = ROW)
    @Method(value = "fetch_array", returns = ROW)
    static @Nullable PhpArray fetch(@Self MysqliResult result, @Default("MYSQLI_BOTH") long mode) {
        if (mode < MysqliConstants.MYSQLI_ASSOC || mode > MysqliConstants.MYSQLI_BOTH) {
            throw Errors.argumentError(argument(1), "must be one of MYSQLI_NUM, MYSQLI_ASSOC, or MYSQLI_BOTH");
        }
        return result.advance() ? toArray(result.reply, result.lastRow, mode) : null;
    }

    @Builtin(value = "mysqli_fetch_assoc", returns = ROW)
    @Method(value = "fetch_assoc", returns = ROW)
    static @Nullable PhpArray fetchNamed(@Self MysqliResult result) {
        return fetch(result, MysqliConstants.MYSQLI_ASSOC);
    }

    @Builtin(value = "mysqli_fetch_row", returns = ROW)
    @Method(value = "fetch_row", returns = ROW)
    static @Nullable PhpArray fetchList(@Self MysqliResult result) {
        return fetch(result, MysqliConstants.MYSQLI_NUM);
    }

    @Builtin("mysqli_fetch_all")
    @Method("fetch_all")
    static PhpArray fetchAll(@Self MysqliResult result, @Default("MYSQLI_NUM") long mode) {
        PhpArray all = new PhpArray();
        for (PhpArray row = fetch(result, mode); row != null; row = fetch(result, mode)) {
            all.append(row);
        }
        return all;
    }

    @Builtin(value = "mysqli_fetch_object", returns = "object|false|null")
    @Method(value = "fetch_object", returns = "object|false|null")
    static @Nullable PhpObject fetchObject(
            @Self MysqliResult result,
            @Named("class") @Default("\"stdClass\"") String className,
            @Named("constructor_args") @Default("[]") PhpArray arguments) {
        PhpClass type = Classes.find(className);
        if (type == null) {
            throw Errors.argumentTypeError(argument(1), "must be a valid class name, " + className + " given");
        } else if (type.constructor == null && !arguments.isEmpty()) {
            throw Errors.argumentError(
                    argument(2), "must be empty when the specified class (" + type + ") does not have a constructor");
        } else if (!result.advance()) {
            return null;
        }
        PhpObject made = Temporaries.hold(type.instantiate());
        Object[] values = result.lastRow;
        List<MysqlColumn> columns = result.reply.columns;
        for (int i = 0; i < values.length; i++) {
            made.writeProperty(Selector.uncached(columns.get(i).name()), values[i], type);
        }
        if (type.constructor != null) {
            new Callee(type.constructor, made).callWithArray(arguments);
        }
        return made;
    }

    @Builtin(value = "mysqli_fetch_column", returns = "string|int|float|false|null")
    @Method(value = "fetch_column", returns = "string|int|float|false|null", tentative = false)
    static @Nullable Object fetchColumn(@Self MysqliResult result, @Default("0") long column) {
        int index = result.checkField(column);
        return result.advance() ? result.lastRow[index] : false;
    }

    @Method(returns = "Iterator", tentative = false)
    PhpObject getIterator() {
        return InternalIterator.over(new Pass(this));
    }

    private static final class Pass extends ObjectIterator {
        private final MysqliResult result;
        private @Nullable PhpArray row;

        Pass(MysqliResult result) {
            this.result = Counts.retain(result);
        }

        @Override
        public void rewind() {
            result.position = 0;
            next();
        }

        @Override
        public boolean valid() {
            return row != null;
        }

        @Override
        public @Nullable Object current() {
            return row;
        }

        @Override
        public Object key() {
            return result.position - 1L;
        }

        @Override
        public void next() {
            PhpArray old = row;
            row = Counts.retain(fetchNamed(result));
            Counts.release(old);
        }

        @Override
        public void visitChildren(Consumer<@Nullable Object> visitor) {
            visitor.accept(row);
            visitor.accept(result);
        }
    }
}
