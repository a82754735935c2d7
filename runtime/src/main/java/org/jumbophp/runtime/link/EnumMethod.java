package org.jumbophp.runtime.link;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.jumbophp.runtime.builtin.Adapter;
import org.jumbophp.runtime.declaration.FunctionDeclaration;
import org.jumbophp.runtime.declaration.Modifiers;
import org.jumbophp.runtime.declaration.Origin;
import org.jumbophp.runtime.declaration.ParameterDeclaration;
import org.jumbophp.runtime.declaration.TypeDeclaration;
import org.jumbophp.runtime.engine.Errors;
import org.jumbophp.runtime.engine.Frame;
import org.jumbophp.runtime.engine.Names;
import org.jumbophp.runtime.engine.PhpFunction;
import org.jumbophp.runtime.engine.Unwind;
import org.jumbophp.runtime.object.ClassConstant;
import org.jumbophp.runtime.object.PhpClass;
import org.jumbophp.runtime.value.Convert;
import org.jumbophp.runtime.value.Counts;
import org.jumbophp.runtime.value.PhpArray;
import org.jumbophp.runtime.value.TypeCheck;
import org.jumbophp.runtime.value.TypeNames;

/** The code of an enum's {@code cases}, {@code from} or {@code tryFrom}. */
final class EnumMethod extends Adapter {
    private static final Origin ORIGIN = Origin.extension("Core");
    private static final int KEY_TYPES = TypeDeclaration.LONG | TypeDeclaration.STRING;

    private final PhpClass owner;

    private EnumMethod(FunctionDeclaration declaration, PhpClass owner) {
        super(declaration);
        this.owner = owner;
    }

    static void addAll(Linkage linkage) {
        add(linkage, "cases", List.of(), TypeDeclaration.ARRAY);
        if (linkage.declaration.backingType() != 0) {
            List<ParameterDeclaration> parameters =
                    List.of(new ParameterDeclaration("value", 0, TypeDeclaration.of(KEY_TYPES), null, List.of()));
            add(linkage, "from", parameters, TypeDeclaration.STATIC);
            add(linkage, "tryFrom", parameters, TypeDeclaration.STATIC | TypeDeclaration.NULL);
        }
    }

    private static void add(Linkage linkage, String name, List<ParameterDeclaration> parameters, int returns) {
        FunctionDeclaration declaration = new FunctionDeclaration(
                ORIGIN,
                0,
                -1,
                name,
                Modifiers.PUBLIC | Modifiers.STATIC,
                parameters,
                parameters.size(),
                TypeDeclaration.of(returns),
                List.of(),
                List.of(),
                null,
                0,
                0);
        PhpClass owner = linkage.linked();
        PhpFunction method = PhpFunction.of(new EnumMethod(declaration, owner), owner);
        if (owner.methods.put(Names.lower(name), method) != null) {
            throw linkage.fatal("Cannot redeclare " + owner + "::" + Names.lower(name) + "()");
        }
    }

    @Override
    public @Nullable Object call0(Frame caller, @Nullable Object self) {
        if (arity != 0) {
            return super.call0(caller, self);
        }
        Frame frame = caller.enter(this, owner);
        PhpArray cases = Counts.retain(new PhpArray());
        try {
            for (ClassConstant constant : owner.constants.values()) {
                if (constant.declaration.enumCase()) {
                    cases.append(constant.value(frame.request));
                }
            }
        } catch (Unwind unwind) {
            throw abandon(frame, new Object[] {cases}, unwind);
        }
        frame.leave();
        return cases;
    }

    @Override
    public @Nullable Object call1(Frame caller, @Nullable Object self, @Nullable Object value) {
        if (arity != 1) {
            return super.call1(caller, self, value);
        }
        Frame frame = caller.enter(this, owner);
        frame.argument0 = value;
        Object found;
        try {
            Object key = key(value, caller.isStrict());
            found = Counts.retain(owner.backedCases.table(frame.request).get(key));
            if (found == null && !declaration.returnType().allows(TypeDeclaration.NULL)) {
                String shown = key instanceof Long ? key.toString() : "\"" + key + "\"";
                throw Errors.valueError(shown + " is not a valid backing value for enum " + owner);
            }
        } catch (Unwind unwind) {
            throw abandon(frame, new Object[] {value}, unwind);
        }
        frame.leave();
        Counts.release(value);
        return found;
    }

    private Object key(@Nullable Object value, boolean strict) {
        int type = owner.declaration.backingType();
        if (TypeNames.bitOf(value) == type) {
            return value;
        }
        TypeDeclaration expected = TypeDeclaration.of(type == TypeDeclaration.LONG || strict ? type : KEY_TYPES);
        Object given = value;
        if (value == null && !strict) {
            Errors.builtinDeprecated("Passing null to parameter #1 ($value) of type string|int is deprecated");
            given = 0L;
        }
        Object key = TypeCheck.coerce(expected, given, strict, null, null);
        if (key == TypeCheck.MISMATCH) {
            throw Errors.argumentTypeError(
                    1, "must be of type " + expected + ", " + TypeNames.ofValue(value) + " given");
        }
        return type == TypeDeclaration.STRING ? Convert.toPhpString(key) : key;
    }
}
