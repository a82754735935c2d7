package org.jumbophp.runtime.ext.pdo;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Temporaries;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.object.Presence;
import org.jumbophp.runtime.object.Selector;
import org.jumbophp.runtime.object.WriteMode;
import org.jumbophp.runtime.value.Arithmetic;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.NumericStrings;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.PhpString;
import org.jumbophp.runtime.value.Place;
import org.jumbophp.runtime.value.Reference;

/** PDORow: a view of whichever row a statement is on. */
@BuiltinClass(
        value = "PDORow",
        modifiers = Modifiers.FINAL | Modifiers.NOT_SERIALIZABLE,
        properties = "public string $queryString")
public class LazyRow extends PhpObject {
    private @Nullable PdoStatement statement;

    public LazyRow(PhpClass phpClass) {
        super(phpClass);
    }

    static LazyRow of(PdoStatement statement) {
        LazyRow row = (LazyRow) Classes.builtin("PDORow").instantiate();
        row.statement = Counts.retain(statement);
        row.setDeclared("queryString", statement.getDeclared("queryString"));
        return row;
    }

    @Override
    protected void checkConstructible() {
        throw ErrorState.exception("You may not create a PDORow manually");
    }

    @Override
    public @Nullable Object readDimension(@Nullable Object key, boolean quiet) {
        PhpString name = Convert.toPhpString(Reference.unwrap(key));
        long column = NumericStrings.parse(name) instanceof Long number
                ? number
                : statement.rows().find(name);
        return column < 0 || column >= statement.rows().size()
                ? null
                : Counts.retain(statement.attempt(() -> statement.rows().value(column)));
    }

    @Override
    public boolean hasDimension(@Nullable Object key, Presence presence) {
        return presence.accepts(Frame.top().hold(readDimension(key, true)));
    }

    @Override
    public void writeDimension(@Nullable Object key, @Nullable Object value) {
        throw Errors.error("Cannot " + (key == Reference.UNDEFINED ? "append" : "write") + " to PDORow offset");
    }

    @Override
    public void unsetDimension(@Nullable Object key) {
        throw Errors.error("Cannot delete PDORow offset");
    }

    @Override
    public @Nullable Object readProperty(Selector name, @Nullable PhpClass scope, boolean quiet) {
        return name.name().equals("queryString") ? getDeclared("queryString") : readDimension(name.key(), quiet);
    }

    @Override
    public boolean hasProperty(Selector name, @Nullable PhpClass scope, Presence presence) {
        return hasDimension(name.key(), presence);
    }

    @Override
    public @Nullable Object writeProperty(Selector name, @Nullable Object value, @Nullable PhpClass scope) {
        throw Errors.error("Cannot write to PDORow property");
    }

    @Override
    public @Nullable Place propertyPlace(Selector name, @Nullable PhpClass scope, WriteMode mode) {
        return null;
    }

    @Override
    public void unsetProperty(Selector name, @Nullable PhpClass scope) {
        throw Errors.error("Cannot delete PDORow property");
    }

    @Override
    public PhpArray properties(Purpose purpose) {
        PhpArray table = super.properties(purpose);
        statement.attempt(() ->
                Arithmetic.addMissing(table, Temporaries.hold(statement.rows().toArray(PdoConstants.FETCH_ASSOC, 0))));
        return table;
    }

    @Override
    public boolean isCloneable() {
        return false;
    }

    @Override
    protected void visitNativeChildren(Consumer<@Nullable Object> visitor) {
        visitor.accept(statement);
    }
}
