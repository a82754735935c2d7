package org.jumbophp.runtime.ext.mysqli;

import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.BuiltinClass;
import org.jumbophp.runtime.builtin.Method;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.engine.Classes;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.object.PhpObject;
import org.jumbophp.runtime.value.PhpString;

/** The class mysqli_warning: a cursor over the warnings of a statement. */
@BuiltinClass(
        value = "mysqli_warning",
        modifiers = Modifiers.FINAL,
        properties = {"public string $message", "public string $sqlstate", "public int $errno"})
public class MysqliWarning extends MysqliObject {
    private MysqlReply warnings = new MysqlReply();
    private int position;

    public MysqliWarning(PhpClass phpClass) {
        super(phpClass);
    }

    static @Nullable PhpObject of(@Nullable MysqlReply warnings) {
        if (warnings == null || warnings.size() == 0) {
            return null;
        }
        MysqliWarning made = (MysqliWarning) Classes.builtin("mysqli_warning").instantiate();
        made.warnings = warnings;
        return made;
    }

    @Method(value = "__construct", modifiers = Modifiers.PRIVATE)
    void construct() {
        throw Errors.error("Cannot directly construct mysqli_warning");
    }

    @Method
    boolean next() {
        boolean found = position + 1 < warnings.size();
        position += found ? 1 : 0;
        return found;
    }

    @Override
    @Nullable
    Object property(String name) {
        return name.equals("sqlstate")
                ? PhpString.of("HY000")
                : warnings.row(position, true)[name.equals("errno") ? 1 : 2];
    }
}
